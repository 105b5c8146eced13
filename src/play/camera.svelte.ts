import { untrack } from 'svelte';
import { TILE, type Box, type Point } from '../board/view/scene.ts';
import { closeUp, contains, scaleOf, visibleBox, type Size } from './viewport.ts';

export interface Subject {
  readonly whole: Box;
  /** What must be in view, even if the reader has moved the camera. */
  readonly points: readonly Point[];
  /** Whether the camera may leave the rest of the board out, to show those points larger. */
  readonly mayCloseIn: boolean;
}

export const ZOOM_STEP = 1.5;
/** Pixels to a tile. */
const TILE_SIZE = { least: 12, most: 320, legible: 44, tried: 64 };

/** Which part of the board is on the screen. Create it while a component is set up. */
export class Camera {
  /** Of the surface, in pixels. */
  size: Size = $state.raw([1, 1]);
  /** A finger or a wheel is moving the view, which must follow it without an animation. */
  isHeld = $state(false);
  /** Where the reader has panned or zoomed to. */
  #chosen: Box | undefined = $state.raw();
  /** The camera has closed in by itself, on a tile that is being tried. */
  #isBrief = false;
  readonly #subject: () => Subject;

  readonly #fitted: Box = $derived.by(() => {
    const { whole, points, mayCloseIn } = this.#subject();
    return mayCloseIn && this.size[0] > 1 ? closeUp(whole, points, this.size) : whole;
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

  /** Makes a tiny square legible, and keeps it under the finger, since a second tap turns the tile. */
  inspect(point: Point): void {
    if (this.scale * TILE >= TILE_SIZE.legible) return;
    this.isHeld = false;
    this.move(TILE_SIZE.tried / TILE / this.scale, this.toScreen(point));
    this.#isBrief = true;
  }

  /** The game has moved on. A view that the reader chose stays. */
  release(): void {
    if (this.#isBrief) this.#chosen = undefined;
  }
}
