import type { Point } from '../types.ts';
import { chanceFrom, oneOf, type Chance } from './chance.ts';
import type { Fixture } from './fixtures.ts';
import type { MotifName } from './motifs/index.ts';
import * as plane from './plane.ts';
import { distance, gapTo, type Circle, type Curve } from './plane.ts';
import { clearance, roomIn } from './room.ts';
import { contains, type Shape } from './shapes.ts';

const HOUSES: readonly MotifName[] = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'h1', 'h2', 'h7', 'h8'];

/** Packs a city, as it lies, with houses. The same ground always gets the same town. */
export function buildTown(
  region: Shape,
  walls: readonly Curve[],
  taken: readonly Circle[],
): Fixture[] {
  const chance = chanceFrom(String(walls));
  const lines = walls.map((wall) => plane.trace(wall, 16));
  const isSound = (at: Point): boolean =>
    contains(region, at) &&
    gapTo(at, taken) > 3 &&
    lines.every((line) => plane.distanceToLine(at, line) > 6.5);
  const town: Fixture[] = [];
  // Row by row, so that the houses stand shoulder to shoulder, with a yard here and there.
  for (let y = 8; y <= 94; y += 2) {
    for (let x = 8; x <= 91; x += 1) {
      const at: Point = [x, y];
      const isFree = town.every(
        ({ at: [ox, oy], radius }) => Math.hypot(x - ox, (y - oy) * 1.15) > radius,
      );
      if (!isFree || !isSound(at) || chance() > 0.3) continue;
      const last = town.at(-1)?.motif;
      const motif =
        chance() < 0.1
          ? 'bush'
          : oneOf(
              HOUSES.filter((house) => house !== last),
              chance,
            );
      town.push({ motif, at, radius: chance() < 0.2 ? 18 : 12 });
    }
  }
  return town;
}

type Planting = readonly [motifs: readonly MotifName[], radius: number, most: number];

const PLANTINGS: readonly Planting[] = [
  [['crop', 'grove', 'grove', 'flock', 'copse', 'copse'], 12, 1],
  [['tree', 'tree', 'poplar', 'apple'], 7.5, 2],
  [['bush', 'bush', 'sheep', 'rock'], 4.5, 1],
  [['flowers', 'tuft', 'tuft'], 4, 4],
];

/** Scatters life over the fields, largest first, leaving bare the places where farmers lie. */
export function plantFields(
  seed: string,
  fields: readonly Shape[],
  taken: readonly Circle[],
): Fixture[] {
  const chance: Chance = chanceFrom(seed);
  const room = fields.flatMap(roomIn);
  const planted: Fixture[] = [];
  for (const [motifs, radius, most] of PLANTINGS) {
    for (let count = 0; count < most; count++) {
      const free = room.filter(
        (spot) =>
          clearance(spot, taken) >= radius &&
          gapTo(spot.at, planted) >= radius + (radius > 4 ? 0 : 6),
      );
      if (free.length < 6) break;
      const tries = [oneOf(free, chance), oneOf(free, chance)];
      const { at } = plane.best(tries, (spot) =>
        Math.min(100, ...planted.map((other) => distance(spot.at, other.at))),
      );
      planted.push({ motif: oneOf(motifs, chance), at, radius });
    }
  }
  return planted;
}
