import type { Point } from '../types.ts';
import { chanceFrom, oneOf } from './chance.ts';
import type { City } from './cities.ts';
import { overpassesOf, type Fixture } from './fixtures.ts';
import type { MotifName } from './motifs/index.ts';
import { BADGE_RADIUS, type TilePlaces } from './places.ts';
import type { Plan } from './plan.ts';
import * as plane from './plane.ts';
import { distance, distanceToEdge, gapTo, turned, turnedAll, type Circle } from './plane.ts';
import { contains } from './shapes.ts';

const HOUSES: readonly MotifName[] = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6', 'h7', 'h1', 'h2', 'h4'];
const LANDMARKS: readonly MotifName[] = ['hall', 'keep'];

/** From the front row back, and far enough from the edge for no roof to be cut. */
const PLOTS: readonly Point[] = Array.from({ length: 42 * 28 }, (_, i) => [
  9 + 2 * (i % 42),
  92 - 3 * Math.floor(i / 42),
]);

/**
 * Packs a city, as it lies, with houses. Gates and badges are drawn over them and do not move them,
 * so that cities of one shape have one town.
 */
export function buildTown(city: City, plan: Plan, places: TilePlaces, quarters: number): Fixture[] {
  const floor = city.floor.map((ring) => turnedAll(ring, quarters));
  const walls = city.walls.map(({ curve }) => turnedAll(curve, quarters));
  const taken = obstaclesIn(plan, places).map(({ at, radius }) => ({
    at: turned(at, quarters),
    radius,
  }));
  const chance = chanceFrom(String(walls.map(String).sort()));
  const lines = walls.map((wall) => plane.trace(wall, 16));
  const fromWalls = (at: Point): number =>
    Math.min(100, ...lines.map((line) => plane.distanceToLine(at, line)));
  const plots = PLOTS.filter(
    (at) => contains(floor, at) && gapTo(at, taken) > 4 && fromWalls(at) > 6.4,
  );

  // Building starts at the tile's edge, where a small city is widest.
  if (plots.every(([, y]) => y < 50)) plots.reverse();

  // A large town has an open square, and a landmark.
  const town: Fixture[] = [];
  const elbowRoom = (at: Point): number =>
    Math.min(distanceToEdge(at), fromWalls(at), gapTo(at, taken));
  const sites = plots.filter((at) => elbowRoom(at) > 14);
  if (sites.length > 25) {
    const square = plane.best(sites, elbowRoom);
    town.push({ motif: 'paving', at: square, radius: 14 });
    const aside = sites.filter((at) => distance(at, square) > 20);
    if (aside.length > 0)
      town.push({ motif: oneOf(LANDMARKS, chance), at: oneOf(aside, chance), radius: 16 });
  }

  // Row by row, so that the houses stand shoulder to shoulder, with a yard here and there.
  for (const at of plots) {
    const isFree = town.every(
      ({ at: [x, y], radius }) => Math.hypot(at[0] - x, (at[1] - y) * 1.2) > radius,
    );
    if (!isFree || (sites.length > 0 && chance() > 0.5)) continue;
    const others = HOUSES.filter((house) => house !== town.at(-1)?.motif);
    const isTree = town.length > 4 && chance() < 0.09;
    const hasYard = sites.length > 0 && chance() < 0.15;
    town.push({ motif: isTree ? 'tree' : oneOf(others, chance), at, radius: hasYard ? 17 : 13.2 });
  }
  return town;
}

function obstaclesIn({ precincts, cities, ways }: Plan, { marks }: TilePlaces): Circle[] {
  return [
    ...precincts.values(),
    ...marks.filter(({ radius }) => radius > BADGE_RADIUS),
    ...overpassesOf(cities, ways),
  ];
}
