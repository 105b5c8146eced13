import { untrack } from 'svelte';
import { duration, easeOut } from './motion.ts';
import type { Box } from './scene.ts';

/** A view box that animates to each new target. Create it while a component is set up. */
export class Camera {
  view: Box | undefined = $state.raw();

  constructor(target: () => Box | undefined) {
    $effect(() => {
      const [from, to] = [untrack(() => this.view), target()];
      const [start, length] = [performance.now(), duration(600)];
      if (!from || !to || length === 0 || from.join() === to.join()) return void (this.view = to);

      const travel = (): void => {
        const part = easeOut(Math.min(1, (performance.now() - start) / length));
        this.view = from.map(
          (value, axis) => value + ((to[axis] ?? 0) - value) * part,
        ) as unknown as Box;
        if (part < 1) request = requestAnimationFrame(travel);
      };
      let request = requestAnimationFrame(travel);
      return () => cancelAnimationFrame(request);
    });
  }
}
