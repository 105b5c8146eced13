<!--
  A tap that moves the game on puts something else under the finger. For a moment this covers that
  place, so that the second half of a double tap lands on nothing.
-->
<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import { pointIn } from './gestures.ts';

  /** `situation` is compared, item by item, before and after each tap. */
  const { situation }: { situation: readonly unknown[] } = $props();
  const MILLISECONDS = 400;

  function guard(cover: HTMLElement): () => void {
    const screen = cover.parentElement as HTMLElement;
    let before = situation;
    let timer: ReturnType<typeof setTimeout>;
    const listeners = [
      on(screen, 'click', () => (before = situation), { capture: true }),
      on(window, 'click', (event) => {
        const path = event.composedPath();
        // Undo and Redo are meant to be pressed again and again.
        const isInBar = path.some((each) => (each as Element).matches?.('.play-bar, .play-panel'));
        const isSame = situation.every((item, index) => item === before[index]);
        if (event.detail === 0 || !path.includes(screen) || isInBar || isSame) return;
        const [x, y] = pointIn(screen, event);
        cover.style.translate = `${x}px ${y}px`;
        cover.hidden = false;
        clearTimeout(timer);
        timer = setTimeout(() => (cover.hidden = true), MILLISECONDS);
      }),
    ];
    return () => listeners.forEach((remove) => remove());
  }
</script>

<div class="play-guard" hidden {@attach (cover) => untrack(() => guard(cover))}></div>
