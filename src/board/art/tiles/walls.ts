import type { Point } from '../types.ts';
import { STONE, STONE_LIGHT } from './palette.ts';
import * as plane from './plane.ts';
import { moved, nth, type Curve } from './plane.ts';
import { simplified, union, type Ring } from './shapes.ts';
import { curveData, flat, stampsData, stroked, TILE_INK, use, type Share } from './svg.ts';

/** Moves all of a wall but its ends, which stay on the corners where the next tile's walls begin. */
function displaced(curve: Curve, by: Point): Curve {
  return curve.map((point, i) => (i === 0 || i === curve.length - 1 ? point : moved(point, by)));
}

/** Each shape of wall is drawn once: it serves a city on either side of it, and mirrored too. */
export function drawWall(curve: Curve, share: Share): string {
  const isMirrored = leaning(curve) < 0;
  const seen = isMirrored ? curve.map(([x, y]): Point => [100 - x, y]) : curve;
  const [start, middle] = [nth(seen, 0), plane.pointOn(seen, 0.5)];
  const [left, bulge] = [
    plane.leftOf(plane.direction(start, nth(seen, -1))),
    plane.direction(start, middle),
  ];
  const bulgesLeft = left[0] * bulge[0] + left[1] * bulge[1] > 0;
  const masonry = share(drawMasonry(bulgesLeft ? seen : seen.toReversed()));
  const shadow = stroked('#38203033', 6, curveData(displaced(curve, [3, 5])));
  return (
    shadow +
    (isMirrored ? `<use href="#${masonry}" transform="matrix(-1 0 0 1 100 0)"/>` : use(masonry))
  );
}

/** Above zero for a wall that keeps to the west of the tile. */
function leaning(curve: Curve): number {
  return curve.reduce((sum, [x]) => sum + 50 - x, 0);
}

/** A curtain wall, seen from the south and above: its face, its walk and its merlons. */
function drawMasonry(curve: Curve): string {
  const top = displaced(curve, [0, -2]);
  const foot = displaced(curve, [0, 3]);
  const walk = curveData(top);
  const face = walk + curveData([...foot].reverse()).replace(/^M[^c]*/, '');
  const merlons = merlonsOn(top);
  const blocks = stampsData(merlons.map(({ at, block }) => ({ at, ring: block })));
  const caps = stampsData(merlons.map(({ at, cap }) => ({ at, ring: cap })));
  // All the ink goes down first, so that only the outline of the whole is left showing.
  return [
    stroked(TILE_INK, 6, face),
    stroked(TILE_INK, 1.3, blocks),
    `<path fill="${STONE}" stroke="${STONE}" stroke-width="4.7" d="${face}"/>`,
    `<path fill="none" stroke="#b3a48b" stroke-dasharray="2 3 1 5" d="${curveData(displaced(curve, [0, 2]))}"/>`,
    stroked('#b9ab93', 1, curveData(displaced(curve, [0, 5]))),
    stroked(WALK, 3, walk),
    `<path fill="${STONE}" stroke="#7d6a55" stroke-width=".35" d="${blocks}"/>`,
    flat(STONE_LIGHT, caps),
  ].join('');
}

const WALK = '#8f7c65';
const MERLON = { length: 3.4, thickness: 3, height: 2.6, spacing: 6.2 };

interface Merlon {
  readonly at: Point;
  /** Its whole outline and its top, both measured from `at`. */
  readonly block: Ring;
  readonly cap: Ring;
}

/** Along the left of the walk. */
function merlonsOn(top: Curve): Merlon[] {
  const merlons: Merlon[] = [];
  for (const share of plane.shares(400)) {
    const heading = plane.headingOn(top, share);
    const outwards = plane.leftOf(heading);
    const at = moved(plane.pointOn(top, share), outwards, 0.7 + 1.2 * Math.abs(outwards[0]) ** 3);
    const last = merlons.at(-1)?.at;
    // One behind another, they need more room to be told apart.
    const spacing = MERLON.spacing + 1.2 * Math.abs(heading[1]);
    if (plane.distanceToEdge(at) < 4.5 || (last && plane.distance(at, last) < spacing)) continue;
    merlons.push({ at, ...merlonAlong(heading) });
  }
  return merlons;
}

/** Merlons face one of a few ways, so that their path data repeats. */
function merlonAlong([dx, dy]: Point): Omit<Merlon, 'at'> {
  const notch = Math.PI / 6;
  const angle = Math.round(Math.atan(dy / dx) / notch) * notch;
  const along: Point = [Math.cos(angle), Math.sin(angle)];
  const corners = plane.points(-1, 1, 1, 1, 1, -1, -1, -1).map(([a, b]) => {
    const end = moved([0, 0], along, (a * MERLON.length) / 2);
    const [x, y] = moved(end, plane.leftOf(along), (b * MERLON.thickness) / 2);
    return [x, y * 0.75] as const;
  });
  const raised = (by: number): Point[] => corners.map((corner) => moved(corner, [0, -by]));
  const solid = union(plane.shares(20).map((share) => raised(share * MERLON.height)));
  return { block: nth(simplified(solid, 0.25), 0), cap: raised(MERLON.height) };
}

/** True for a wall on its city's south side, which hides the feet of the houses behind it. */
export function isInFront(curve: Curve): boolean {
  return nth(curve, -1)[0] < nth(curve, 0)[0];
}
