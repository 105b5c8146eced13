import type { Point } from '../types.ts';
import { STONE, STONE_DARK, STONE_LIGHT } from './palette.ts';
import * as plane from './plane.ts';
import { moved, nth, type Curve } from './plane.ts';
import { curveData, INK, outlined, stampData, stroked } from './svg.ts';

/** Moves all of a wall but its ends, which stay on the corners where the next tile's walls begin. */
function displaced(curve: Curve, by: Point): Curve {
  return curve.map((point, i) => (i === 0 || i === curve.length - 1 ? point : moved(point, by)));
}

/** A curtain wall, seen from the south and above: its shadow, its face, its walk, its merlons. */
export function drawWall(curve: Curve): string {
  const top = displaced(curve, [0, -2]);
  const foot = displaced(curve, [0, 5]);
  const walk = curveData(top);
  const face = walk + curveData([...foot].reverse()).replace(/^M[^c]*/, '');
  return [
    stroked('#38203030', 4, curveData(displaced(curve, [3, 5]))),
    outlined(STONE_DARK, face),
    stroked(INK, 4.4, walk),
    stroked(STONE, 3.2, walk),
    outlined(STONE_LIGHT, stampData('h2.4v-2.8h-2.4z', merlonsOn(top))),
  ].join('');
}

/** Along the outer edge, back to front. */
function merlonsOn(top: Curve): Point[] {
  const merlons: Point[] = [];
  for (const share of plane.shares(400)) {
    const outwards = plane.leftOf(plane.headingOn(top, share));
    const at = moved(plane.pointOn(top, share), outwards, 1.3);
    const isSpaced = merlons.length === 0 || plane.distance(at, nth(merlons, -1)) >= 4.4;
    if (isSpaced && plane.distanceToEdge(at) > 2) merlons.push(at);
  }
  return merlons.map((at) => moved(at, [-1.2, 0.7]));
}

/** True for a wall on its city's south side, which hides the feet of the houses behind it. */
export function isInFront(curve: Curve): boolean {
  return nth(curve, -1)[0] < nth(curve, 0)[0];
}
