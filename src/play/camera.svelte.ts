import { untrack } from 'svelte';
import { TILE, type Box, type Point } from '../board/view/scene.ts';
import { closeUp, contains, scaleOf, visibleBox, type Size } from './viewport.ts';

export interface Subject {
  readonly whole: Box;
  /** What must be in view, even if the reader has moved the camera. */
  readonly points: readonly Point[];
  /** What is in view too, unless the tiles would then be too small to tap. */
  readonly further: readonly Point[];
  /** Whether the camera may leave the rest of the board out, to show those points larger. */
  readonly mayCloseIn: boolean;
}

export const ZOOM_STEP = 1.5;
/** Pixels to a tile. */
const TILE_SIZE = { least: 12, most: 320, legible: 36, tried: 64 };

/** Which part of the board is on the screen. Create it while a component is set up. */
export class Camera {
  /** Of the surface, in pixels. */
  size: Size = $state.raw([1, 1]);
  /** A finger or a wheel is moving the view, which must follow it without an animation. */
  isHeld = $state(false);
  /** Where the reader has panned or zoomed to. */
  #chosen: Box | undefined = $state.raw();
  /** The camera has closed in by itself, for the move that is being made. */
  #isBrief = false;
  readonly #subject: () => Subject;

  readonly #fitted: Box = $derived.by(() => {
    const { whole, points, further, mayCloseIn } = this.#subject();
    if (!mayCloseIn || this.size[0] === 1) return whole;
    const wider = closeUp(whole, [...points, ...further], this.size);
    const isRoomy = scaleOf(wider, this.size) * TILE >= TILE_SIZE.tried;
    return isRoomy || points.length === 0 ? wider : closeUp(whole, points, this.size);
  });
  readonly view: Box = $derived(this.#chosen ?? this.#fitted);
  readonly #visible: Box = $derived(visibleBox(this.view, this.size));
  /** Pixels to one unit of the board. */
  readonly scale: number = $derived(scaleOf(this.view, this.size));

  constructor(subject: () => Subject) {
    this.#subject = subject;
    const pointsKey = $derived(subject().points.join());
    $effect.pre(() => {
      void pointsKey;
      untrack(() => {
        this.isHeld = false;
        if (!subject().points.every((point) => contains(this.#visible, point)))
          this.#chosen = undefined;
      });
    });
  }

  toScreen([x, y]: Point): Point {
    const [left, top] = this.#visible;
    return [(x - left) * this.scale, (y - top) * this.scale];
  }

  toBoard([x, y]: Point): Point {
    const [left, top] = this.#visible;
    return [left + x / this.scale, top + y / this.scale];
  }

  /** Magnifies, and takes what is at one point of the surface to another. */
  move(factor: number, from: Point = [this.size[0] / 2, this.size[1] / 2], to = from): void {
    const least = Math.min(TILE_SIZE.least / TILE, this.scale);
    const scale = Math.max(least, Math.min(TILE_SIZE.most / TILE, this.scale * factor));
    const [[x, y], [width, height]] = [this.toBoard(from), this.size];
    this.#chosen = [x - to[0] / scale, y - to[1] / scale, width / scale, height / scale];
    this.#isBrief = false;
  }

  zoom(factor: number): void {
    this.isHeld = false;
    this.move(factor);
  }

  showWhole(): void {
    const { whole } = this.#subject();
    [this.isHeld, this.#isBrief] = [false, true];
    this.#chosen = whole;
  }

  /** Closes in on a point if its tile is tiny, and keeps it under the finger for a second tap. */
  inspect(point: Point): boolean {
    if (this.scale * TILE >= TILE_SIZE.legible) return false;
    this.isHeld = false;
    this.move(TILE_SIZE.tried / TILE / this.scale, this.toScreen(point));
    return (this.#isBrief = true);
  }

  /** The game has moved on. A view that the reader chose stays. */
  release(): void {
    if (this.#isBrief) this.#chosen = undefined;
  }
}
