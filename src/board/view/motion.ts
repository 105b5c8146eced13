import type { Attachment } from 'svelte/attachments';
import type { TransitionConfig } from 'svelte/transition';
import type { Point } from './scene.ts';

/** Reduced motion runs the same code with a duration of 0, so that it needs no path of its own. */
export function duration(milliseconds = 420): number {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : milliseconds;
}

export function easeOut(time: number): number {
  return 1 - (1 - time) ** 3;
}

const lastPlaces = new WeakMap<Element, Point>();

/** Slides an element from where it last stood. */
export function glide([x, y]: Point): Attachment {
  return (element) => {
    const last = lastPlaces.get(element);
    lastPlaces.set(element, [x, y]);
    if (!last || (last[0] === x && last[1] === y)) return;
    element.animate(
      { translate: [`${last[0] - x}px ${last[1] - y}px`, '0 0'] },
      { duration: duration(520), easing: 'ease-in-out' },
    );
  };
}

/** Flies a piece between its place and its slot in the tray; with no slot, it rises and fades. */
export function fly(element: SVGGraphicsElement, home?: string): TransitionConfig {
  const slot = element.closest('[data-table]')?.querySelector(`[data-slot="${home}"]`);
  const toLocal = element.getScreenCTM()?.inverse();
  const box = slot?.getBoundingClientRect();
  const { x, y } = box
    ? new DOMPoint(box.x + 16, box.y + 16).matrixTransform(toLocal)
    : { x: 0, y: -40 };
  return {
    duration: duration(520),
    easing: easeOut,
    css: (here, away) =>
      `translate: ${x * away}px ${y * away}px; opacity: ${Math.min(1, here * 3)}`,
  };
}

/** Lowers a tile into place. */
export const drop: (element: Element) => TransitionConfig = () => {
  return {
    duration: duration(),
    easing: easeOut,
    css: (here, away) =>
      `translate: ${18 * away}px ${-36 * away}px; opacity: ${Math.min(1, here * 2)}`,
  };
};
