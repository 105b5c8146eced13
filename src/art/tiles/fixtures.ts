import type { Point } from '../types.ts';
import type { City } from './cities.ts';
import type { MotifName } from './motifs/index.ts';
import { endingsOf, isAbbey, type Plan } from './plan.ts';
import * as plane from './plane.ts';
import { gapTo, nth, type Circle } from './plane.ts';
import type { Ending } from './ways.ts';

/** A building that the layout itself calls for. */
export interface Fixture extends Circle {
  readonly motif: MotifName;
}

const AT_ENDING: readonly (readonly [Ending, MotifName, radius: number])[] = [
  ['gate', 'gate', 10],
  ['arch', 'arch', 11],
  ['tunnel', 'tunnel', 9],
  ['well', 'well', 7],
  ['hamlet', 'well', 6],
  ['spring', 'spring', 16],
  ['house', 'farm', 12],
];

/** With `endsAtMark`, a mark stands in for the house at the end of a road. */
export function fixturesOf(plan: Plan, endsAtMark: boolean): Fixture[] {
  const { layout, ways, cities, precincts } = plan;
  const atEndings = AT_ENDING.filter(([ending]) => ending !== 'house' || !endsAtMark).flatMap(
    ([ending, motif, radius]) => endingsOf(ways, ending).map((at) => ({ motif, at, radius })),
  );
  const inPrecincts = [...precincts].map(([segment, circle]): Fixture => {
    if (nth(layout.segments, segment).kind === 'garden') return { ...circle, motif: 'garden' };
    return { ...circle, motif: isAbbey(layout) ? 'abbey' : 'monastery' };
  });
  const hamlets = endingsOf(ways, 'hamlet').flatMap((at) => hamletAt(at, plan));
  const crossings = [
    ...cities.flatMap(({ viaduct }) => (viaduct ? [viaduct.curve] : [])),
    ...ways.filter(({ isRaised }) => isRaised).map(({ curve }) => curve),
  ].flatMap((curve) => plane.trace(curve).map((at) => ({ at, radius: 6 })));
  const towers = cities.flatMap((city) => towersOf(city, [...atEndings, ...crossings]));
  return [...atEndings, ...inPrecincts, ...hamlets, ...towers];
}

function towersOf({ walls, viaduct }: City, openings: readonly Circle[]): Fixture[] {
  const onWalls = walls.flatMap(({ curve, faces }) => {
    const isLong = faces.length === 2;
    const clear = (shares: number[]): Point[] =>
      shares.map((share) => plane.pointOn(curve, share)).filter((at) => gapTo(at, openings) > 7);
    return [
      ...clear(isLong ? [0.2, 0.8] : [0.29, 0.71]).map((at): Fixture => ({
        motif: faces.length === 1 ? 'turret' : 'tower',
        at,
        radius: 6,
      })),
      ...clear(isLong ? [0.5] : []).map((at): Fixture => ({ motif: 'turret', at, radius: 6 })),
    ];
  });
  const landing = viaduct?.landing;
  return landing ? [...onWalls, { motif: 'gate', at: landing, radius: 10 }] : onWalls;
}

/** Cottages stand round a junction, in the angles between its roads. */
function hamletAt(centre: Point, { ways, cities }: Plan): Fixture[] {
  const lines = [...ways, ...cities.flatMap(({ walls }) => walls)].map(({ curve }) =>
    plane.trace(curve),
  );
  const plots = plane.points(-15, -14, 15, -15, 15, 14, -14, 15, 0, -19, 19, 0, 0, 19, -19, 0);
  const cottages: Fixture[] = [];
  for (const [index, plot] of plots.entries()) {
    const at = plane.moved(centre, plot);
    const isClear = lines.every((line) => plane.distanceToLine(at, line) > 10);
    if (isClear && gapTo(at, cottages) > 7) {
      cottages.push({ motif: nth(COTTAGES, index % COTTAGES.length), at, radius: 7 });
    }
  }
  return cottages;
}

const COTTAGES: readonly MotifName[] = ['h1', 'h2', 'h4', 'h3', 'h5'];
