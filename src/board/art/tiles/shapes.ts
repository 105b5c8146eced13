import { Clipper, EndType, FillRule, JoinType, type Paths64 } from 'clipper2-ts';
import type { Point } from '../types.ts';
import { distanceToLine, moved, nth, points, shares, type Circle } from './plane.ts';

export type Ring = readonly Point[];

/** An area: its outer rings run clockwise, and its holes the other way. */
export type Shape = readonly Ring[];

export const SQUARE: Shape = [points(0, 0, 100, 0, 100, 100, 0, 100)];

/** Clipper counts in whole numbers. */
const SCALE = 100;

function toPaths(shape: Shape): Paths64 {
  return shape.map((ring) =>
    ring.map(([x, y]) => ({ x: Math.round(x * SCALE), y: Math.round(y * SCALE) })),
  );
}

function toShape(paths: Paths64): Shape {
  return paths.map((path) => path.map(({ x, y }): Point => [x / SCALE, y / SCALE]));
}

export function union(...shapes: Shape[]): Shape {
  return toShape(Clipper.union(toPaths(shapes.flat()), FillRule.NonZero));
}

export function without(shape: Shape, ...cuts: Shape[]): Shape {
  return toShape(Clipper.difference(toPaths(shape), toPaths(cuts.flat()), FillRule.NonZero));
}

export function onTile(shape: Shape): Shape {
  return toShape(Clipper.intersect(toPaths(shape), toPaths(SQUARE), FillRule.NonZero));
}

function inflated(shape: Shape, by: number, ends: EndType): Shape {
  return toShape(Clipper.inflatePaths(toPaths(shape), by * SCALE, JoinType.Round, ends, 2, 10));
}

export function grown(shape: Shape, by: number): Shape {
  return inflated(shape, by, EndType.Polygon);
}

export function band(line: readonly Point[], width: number): Shape {
  return inflated([line], width / 2, EndType.Round);
}

export function disc({ at, radius }: Circle): Shape {
  const angles = shares(16).map((share) => share * 2 * Math.PI);
  return [angles.slice(1).map((angle) => moved(at, [Math.cos(angle), Math.sin(angle)], radius))];
}

export function areaOf(shape: Shape): number {
  return Clipper.areaPaths(toPaths(shape)) / SCALE ** 2;
}

export function contains(shape: Shape, [x, y]: Point): boolean {
  let inside = false;
  for (const ring of shape) {
    let [ax, ay] = nth(ring, -1);
    for (const [bx, by] of ring) {
      if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) inside = !inside;
      ax = bx;
      ay = by;
    }
  }
  return inside;
}

/** How far inside the shape a point lies; negative outside. */
export function depthIn(shape: Shape, point: Point): number {
  const gaps = shape.map((ring) => distanceToLine(point, [...ring, nth(ring, 0)]));
  return Math.min(...gaps) * (contains(shape, point) ? 1 : -1);
}

/** The connected parts of a shape, largest first. */
export function partsOf(shape: Shape): Shape[] {
  const holes = shape.filter((ring) => areaOf([ring]) < 0);
  return shape
    .filter((ring) => areaOf([ring]) > 0)
    .map((ring) => [ring, ...holes.filter((hole) => contains([ring], nth(hole, 0)))])
    .sort((a, b) => areaOf(b) - areaOf(a));
}

export function simplified(shape: Shape, tolerance: number): Shape {
  return toShape(Clipper.simplifyPaths(toPaths(shape), tolerance * SCALE, true));
}

/** The shape in few, whole-numbered points and with no slivers, as the atlas holds it. */
export function tidied(shape: Shape): Shape {
  const rings = shape.filter((ring) => Math.abs(areaOf([ring])) > 30);
  return simplified(rings, 0.8).map((ring) =>
    ring.map(([x, y]): Point => [Math.round(x), Math.round(y)]),
  );
}
