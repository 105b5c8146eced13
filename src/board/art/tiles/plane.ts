import type { Point } from '../types.ts';

/** Cubic Béziers laid end to end: a first point, then three more for each. */
export type Curve = readonly Point[];

export const CENTRE: Point = [50, 50];

/** Reads a place in a list that the geometry guarantees to be filled. */
export function nth<T>(items: readonly T[], index: number): T {
  const item = items.at(index);
  if (item === undefined) throw new Error(`No item ${index} in a list of ${items.length}.`);
  return item;
}

/** The item with the highest score; the first, on a tie. */
export function best<T>(items: readonly T[], score: (item: T) => number): T {
  const scores = items.map(score);
  return nth(items, scores.indexOf(Math.max(...scores)));
}

export function moved([x, y]: Point, [dx, dy]: Point, times = 1): Point {
  return [x + dx * times, y + dy * times];
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}

export function direction(from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return [(to[0] - from[0]) / length, (to[1] - from[1]) / length];
}

export function leftOf([dx, dy]: Point): Point {
  return [dy, -dx];
}

/** Turns a point clockwise about the tile's centre. */
export function turned([x, y]: Point, quarters: number): Point {
  return quarters % 4 === 0 ? [x, y] : turned([100 - y, x], quarters - 1);
}

export function turnedAll(points: readonly Point[], quarters: number): Point[] {
  return points.map((point) => turned(point, quarters));
}

/** Pairs up a flat list of coordinates. */
export function points(...coordinates: number[]): Point[] {
  return coordinates.flatMap((x, i): Point[] => (i % 2 ? [] : [[x, nth(coordinates, i + 1)]]));
}

export function pointOn(curve: Curve, share: number): Point {
  const pieces = (curve.length - 1) / 3;
  const piece = Math.max(0, Math.min(pieces - 1, Math.floor(share * pieces)));
  const t = share * pieces - piece;
  const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
  return weights.reduce<Point>((sum, w, i) => moved(sum, nth(curve, piece * 3 + i), w), [0, 0]);
}

export function headingOn(curve: Curve, share: number): Point {
  return direction(pointOn(curve, share - 0.001), pointOn(curve, share + 0.001));
}

/** The ends of `steps` equal parts of the range from 0 to 1. */
export function shares(steps: number): number[] {
  return Array.from({ length: steps + 1 }, (_, step) => step / steps);
}

export function trace(curve: Curve, steps = 24): Point[] {
  return shares(steps).map((share) => pointOn(curve, share));
}

export function distanceToLine(point: Point, line: readonly Point[]): number {
  const [x, y] = point;
  let nearest = Infinity;
  let [ax, ay] = nth(line, 0);
  for (const [bx, by] of line) {
    const dx = bx - ax;
    const dy = by - ay;
    const along = ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1);
    const t = Math.max(0, Math.min(1, along));
    nearest = Math.min(nearest, (ax + t * dx - x) ** 2 + (ay + t * dy - y) ** 2);
    ax = bx;
    ay = by;
  }
  return Math.sqrt(nearest);
}

export function distanceToEdge([x, y]: Point): number {
  return Math.min(x, y, 100 - x, 100 - y);
}

export interface Circle {
  readonly at: Point;
  readonly radius: number;
}

/** How far a point is from the nearest of the circles; negative inside one. */
export function gapTo(point: Point, circles: readonly Circle[]): number {
  return circles.reduce((gap, { at, radius }) => Math.min(gap, distance(point, at) - radius), 100);
}
