import type { Point } from '../../types.ts';
import { chanceFrom } from '../chance.ts';
import { GRASS, MEADOW, MEADOW_DARK, MEADOW_LIGHT, WHITE } from '../palette.ts';
import { distance, moved } from '../plane.ts';
import { dotsData, flat, stroked } from '../svg.ts';

const SUNNY =
  'M8 22c2-12 22-17 36-13s6 13-4 18-8 14-20 12S7 29 8 22zM55 72c6-9 14-5 24-10s17 9 12 20-20 12-30 8-11-11-6-18z';
const LUSH =
  'M60 22c7-9 26-13 31-3s-2 17-13 19-25-7-18-16zM9 66c5-9 16-6 24-1s13 14 5 19S2 84 9 66z';
const TUFTS = [
  'l-1-2m2 2v-3m1 3l1-2',
  'l-.6-1.6m1.6 1.6l.6-2',
  'q0-2-1.5-3m2.5 3q0-3 1-4m0 4l1.5-1.5',
];

/** The grass under everything else. It is not turned with the tile, so its tufts stay upright. */
export function meadow(variant: number): string {
  const chance = chanceFrom(`meadow ${variant}`);
  const spots: Point[] = [];
  while (spots.length < 19) {
    const at: Point = [Math.round(5 + 87 * chance()), Math.round(7 + 88 * chance())];
    if (spots.every((other) => distance(at, other) > 15)) spots.push(at);
  }
  const [daisies, poppies] = [spots.slice(0, 3), spots.slice(3, 4)];
  const blooms = (clumps: Point[]): string =>
    dotsData(clumps.flatMap((at) => [moved(at, [-2, -3]), moved(at, [1, -4]), moved(at, [4, -2])]));
  const tufts = spots.map(([x, y], i) => `M${x} ${y}${TUFTS[i % TUFTS.length]}`);
  const patches = flat(MEADOW_LIGHT, SUNNY) + flat(MEADOW_DARK, LUSH);
  return [
    flat(MEADOW, 'M0 0h100v100H0z'),
    `<g transform="rotate(${90 * variant} 50 50)">${patches}</g>`,
    stroked(GRASS, 0.55, tufts.join('')),
    stroked(WHITE, 1.4, blooms(daisies)),
    stroked('#dc6a4a', 1.4, blooms(poppies)),
  ].join('');
}
