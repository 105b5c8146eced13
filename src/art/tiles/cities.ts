import type { TileLayout } from '../../engine/tiles.ts';
import type { Point } from '../types.ts';
import * as plane from './plane.ts';
import { nth, points, turnedAll, type Curve } from './plane.ts';
import { band, disc, onTile, union, type Shape } from './shapes.ts';
import * as topology from './topology.ts';
import { facing, runsAcross, segmentsOf, sidesOf } from './topology.ts';

/** Runs from corner to corner, with its city on the right. */
export interface Wall {
  readonly curve: Curve;
  /** The sides of the tile that lie outside it. */
  readonly faces: readonly number[];
}

export interface City {
  readonly segment: number;
  readonly walls: readonly Wall[];
  /** The ground inside the middle line of the walls. */
  readonly floor: Shape;
  /** The floor and the whole thickness of the walls. */
  readonly body: Shape;
  /** The street that carries it over another city, and the ground that the street covers. */
  readonly viaduct?: { readonly curve: Curve; readonly shape: Shape; readonly landing?: Point };
}

export const VIADUCT_WIDTH = 13;

export function planCities(layout: TileLayout): City[] {
  return segmentsOf(layout, 'city').map((segment) => {
    const viaduct = viaductOf(layout, segment);
    const sides = sidesOf(layout, segment);
    const districts = (viaduct ? sides.map((side) => [side]) : [sides]).map((own) =>
      boundaryOf(layout, segment, own),
    );
    const enclosed = (thickness: number): Shape =>
      onTile(union(districts.map((walls) => walls.flatMap((wall) => outside(wall, thickness)))));
    const walls = districts.flat().filter(({ faces }) => faces.length > 0);
    return { segment, walls, floor: enclosed(0), body: enclosed(3), viaduct };
  });
}

/** A wall's outer edge, which closes in on the corners as the wall tapers. */
function outside({ curve, faces }: Wall, thickness: number): Point[] {
  if (faces.length === 0) return [...curve];
  return plane.shares(24).map((share) => {
    const outwards = plane.leftOf(plane.headingOn(curve, share));
    return plane.moved(plane.pointOn(curve, share), outwards, thickness * taper(share));
  });
}

/** How much of its full size a wall has, this far along. */
export function taper(share: number): number {
  return Math.sin((Math.PI / 2) * Math.min(1, 5 * Math.min(share, 1 - share)));
}

/** The way round a city. A stretch that faces no side is the tile's own edge. */
function boundaryOf(layout: TileLayout, city: number, sides: number[]): Wall[] {
  const spurs = spursOf(layout, city);
  const corners = [0, 1, 2, 3].filter(
    (corner) =>
      sides.includes(corner) || sides.includes((corner + 3) % 4) || spurs.includes(corner),
  );
  return corners.map((from, index) => {
    if (sides.includes(from)) return { curve: turnedAll(points(0, 0, 100, 0), from), faces: [] };
    const to = nth(corners, (index + 1) % corners.length);
    const faces = [0, 1, 2].slice(0, (to - from + 4) % 4).map((step) => (from + step) % 4);
    if (faces.length === 3) return { curve: capWall(layout, city, to), faces };
    if (faces.length === 1) return { curve: hollowWall(layout, city, from), faces };
    const sag = spurs.length > 0 ? -6 : segmentsOf(layout, 'city').length > 1 ? 12 : 6;
    return { curve: turnedAll(diagonal(sag), from), faces };
  });
}

/** The corners that a city reaches out to, where the layout has two fields side by side. */
function spursOf(layout: TileLayout, city: number): number[] {
  return [0, 1, 2, 3].filter((corner) => {
    const fields = [2 * corner + 7, 2 * corner].map((half) => topology.fieldOn(layout, half));
    const borderIt = fields.every((field) => topology.bordersOf(layout, field).includes(city));
    return fields[0] !== fields[1] && borderIt;
  });
}

function cityOn(layout: TileLayout, side: number): number | undefined {
  return segmentsOf(layout, 'city').find((city) => sidesOf(layout, city).includes(side % 4));
}

/** Round a city that has one side. */
function capWall(layout: TileLayout, city: number, side: number): Curve {
  const [left, right] = [cityOn(layout, side + 3), cityOn(layout, side + 1)];
  const isBrushed = segmentsOf(layout, 'road').some(
    (road) => topology.cityBrushedBy(layout, road) === city,
  );
  const isHemmedIn = left !== undefined && left === right;
  const isCrowded = left !== undefined || right !== undefined;
  const depth = isHemmedIn ? 21 : isCrowded ? 26 : isBrushed ? 37 : 30;
  return turnedAll(bow(depth, isCrowded), side).reverse();
}

/** Curves in from a side that the city passes by. */
function hollowWall(layout: TileLayout, city: number, side: number): Curve {
  const hasCity = (other: number): boolean => (cityOn(layout, other) ?? city) !== city;
  const isAcross = runsAcross(layout, city);
  let curve = bow(isAcross ? 26 : 31, false);
  if (hasCity(side)) curve = bow(!isAcross ? 50 : hasCity(facing(side)) ? 37 : 43, false);
  else if (hasCity(facing(side))) curve = bow(21, false);
  else if (spursOf(layout, city).length > 0) curve = bow(26, true);
  else if (topology.met(layout, city, 'monastery').length > 0) curve = bow(24, false);
  return turnedAll(curve, side);
}

/** From the north-west corner to the north-east. A slim bow leaves room for one beside it. */
function bow(depth: number, isSlim: boolean): Curve {
  const [x, y, shoulder] = isSlim ? [17, depth * 0.25, 25] : [14, depth * 0.3, 19];
  const half = points(0, 0, x, y, shoulder, depth);
  const mirrored = half.map(([hx, hy]): Point => [100 - hx, hy]).reverse();
  return [...half, [50, depth], ...mirrored];
}

/** From the north-west corner to the south-east, sagging towards the city. */
function diagonal(sag: number): Curve {
  const at = (along: number, share: number): Point => [along - sag * share, along + sag * share];
  return [at(0, 0), at(16, 0.3), at(30, 0.75), at(50, 0.75), at(70, 0.75), at(84, 0.3), at(100, 0)];
}

/** A city crosses another that runs across the tile if it has a side, or a field, beyond it. */
function viaductOf(layout: TileLayout, city: number): City['viaduct'] {
  const side = nth(sidesOf(layout, city), 0);
  const under = cityOn(layout, side + 1);
  if (under === undefined || under === city || !runsAcross(layout, under)) return undefined;
  const isThrough = runsAcross(layout, city) && city < under;
  const fieldBeyond = topology.fieldOn(layout, 2 * facing(side));
  if (!isThrough && !topology.bordersOf(layout, fieldBeyond).includes(city)) return undefined;
  const curve = turnedAll(points(50, 16, 50, 40, 50, 60, 50, 84), side);
  const street = band(curve, VIADUCT_WIDTH + 2);
  if (isThrough) return { curve, shape: street };
  const landing = nth(curve, -1);
  return { curve, landing, shape: union(street, disc({ at: landing, radius: 9 })) };
}
