import type { Point } from '../types.ts';
import { chanceFrom } from './chance.ts';
import { VIADUCT_WIDTH } from './cities.ts';
import * as colour from './palette.ts';
import { ENDING_RADIUS, endingsOf, type Plan } from './plan.ts';
import * as plane from './plane.ts';
import { moved, nth, trace, type Curve } from './plane.ts';
import { tidied } from './shapes.ts';
import { curveData, flat, INK, lineData, ovalData, shapeData, stroked, use } from './svg.ts';
import type { Way } from './ways.ts';

/** Everything that lies flat, and so may simply be turned with the tile. */
export function drawGround(plan: Plan): string {
  const { layout, ways, cities } = plan;
  const rivers = ways.filter(({ kind }) => kind === 'river');
  const roads = ways.filter(({ kind }) => kind === 'road');
  const floors = cities.flatMap(({ floor }) => tidied(floor));
  return [
    drawMeadow(layout.id),
    drawRivers(rivers),
    drawRoads(roads),
    drawBridges(ways),
    floors.length > 0 ? flat(colour.OCHRE, shapeData(floors)) : '',
  ].join('');
}

/** What lies flat but above the walls. */
export function drawOverpasses({ cities, ways }: Plan): string {
  const raised = ways.filter(({ isRaised }) => isRaised);
  return [
    ...cities.map(({ viaduct }) =>
      viaduct ? deck(viaduct.curve, VIADUCT_WIDTH - 5, colour.OCHRE) : '',
    ),
    ...raised.map(({ curve }) => deck(stretch(curve, 0.17, 0.83), ROAD_WIDTH, colour.ROAD)),
  ].join('');
}

const ROAD_WIDTH = 6.6;

function drawMeadow(seed: string): string {
  const turn = 90 * Math.floor(chanceFrom(seed)() * 4);
  return use('meadow').replace('/>', ` transform="rotate(${turn} 50 50)"/>`);
}

function courses(ways: readonly Way[]): string {
  return ways.map(({ curve }) => curveData(curve)).join('');
}

function drawRoads(roads: readonly Way[]): string {
  if (roads.length === 0) return '';
  const rings = [
    ...endingsOf(roads, 'hamlet').map((at) => ovalData(at, ENDING_RADIUS.hamlet - 3)),
    ...endingsOf(roads, 'well').map((at) => ovalData(at, ENDING_RADIUS.well - 5)),
  ];
  const data = courses(roads) + rings.join('');
  const islands = endingsOf(roads, 'well').map((at) => flat(colour.MEADOW, ovalData(at, 7)));
  return [
    stroked(colour.VERGE, ROAD_WIDTH + 1.8, data),
    stroked(colour.ROAD, ROAD_WIDTH, data),
    `<path fill="none" stroke="#d9c698" stroke-width=".8" stroke-dasharray="0 4 3 5 1 6" d="${data}"/>`,
    ...islands,
  ].join('');
}

function drawRivers(rivers: readonly Way[]): string {
  if (rivers.length === 0) return '';
  const pools = [
    ...endingsOf(rivers, 'lake').map((at) => ovalData(at, 12, 14) + ovalData(at, 4)),
    ...endingsOf(rivers, 'spring').map((at) => ovalData(at, 3)),
  ];
  const data = courses(rivers) + pools.join('');
  return [
    stroked(colour.BANK, 19, data),
    stroked(colour.WATER_DARK, 15, data),
    stroked(colour.WATER, 13.4, data),
    stroked('#7cbedd', 8, data),
    `<path fill="none" stroke="#e3f4f8" stroke-width=".8" stroke-dasharray="0 7 6 9 2 5" d="${data}"/>`,
  ].join('');
}

/** A road crosses on a bridge wherever it passes over a way that was laid before it. */
function drawBridges(ways: readonly Way[]): string {
  return ways
    .flatMap((over, index) =>
      ways.slice(0, index).map((under) => {
        if (over.kind !== 'road' || over.segment === under.segment) return '';
        const line = trace(under.curve);
        const gapAt = (share: number): number =>
          plane.distanceToLine(plane.pointOn(over.curve, share), line);
        const reach = under.kind === 'river' ? 11 : 9;
        const span = plane.shares(100).filter((share) => gapAt(share) < reach);
        if (span.length === 0 || nth(span, -1) === 1) return '';
        return deck(stretch(over.curve, nth(span, 0), nth(span, -1)), ROAD_WIDTH, colour.ROAD);
      }),
    )
    .join('');
}

/** One Bézier that follows part of a curve. */
function stretch(curve: Curve, from: number, to: number): Curve {
  const [start, end] = [plane.pointOn(curve, from), plane.pointOn(curve, to)];
  const pull = plane.distance(start, end) / 3;
  const [leaving, arriving] = [plane.headingOn(curve, from), plane.headingOn(curve, to)];
  return [start, moved(start, leaving, pull), moved(end, arriving, -pull), end];
}

/** A roadway between two stone parapets, which flare at the ends. */
function deck(curve: Curve, width: number, paving: string): string {
  const parapet = (hand: number): Point[] =>
    [0, 0.12, 0.5, 0.88, 1].map((share) => {
      const flare = share % 1 === 0 ? 2.6 : 1.2;
      const across = plane.leftOf(plane.headingOn(curve, share));
      return moved(plane.pointOn(curve, share), across, hand * (width / 2 + flare));
    });
  const parapets = lineData(parapet(1), 0.5) + lineData(parapet(-1), 0.5);
  return [
    stroked('#38203033', 6.5, parapets),
    flat(paving, shapeData([[...parapet(1), ...parapet(-1).reverse()]])),
    stroked(INK, 3.2, parapets),
    stroked(colour.STONE, 2, parapets),
  ].join('');
}
