import type { Point } from '../../types.ts';
import * as colour from '../palette.ts';
import { BRICK, GOLD, LEAF, SLATE, STONE, STONE_LIGHT, TERRACOTTA, WHITE } from '../palette.ts';
import { points, shares } from '../plane.ts';
import { dotsData, flat, outlined, ovalData, shade, shifted, stroked, TILE_INK } from '../svg.ts';
import { block } from './block.ts';
import { GATE, TURRET } from './buildings.ts';
import { BUSH, POPLAR, TREE } from './nature.ts';

export function cross([x, y]: Point): string {
  const data = `M${x} ${y}v-5m-1.7 1.7h3.4`;
  return stroked(TILE_INK, 1.7, data) + stroked(GOLD, 0.7, data);
}

/** A round-headed door under a rose window, for a church's lit gable. */
export const WEST_FRONT = [
  outlined(colour.TIMBER, 'M-2.4-.7v-4.6c0-3.6 4.8-2.4 4.8 1.4v4.7zM0 0v-7'),
  outlined('#6f9fd0', `${ovalData([0, -12], 2.1, 2.4)}m0-.6l4.2 1.2M0-14.4v4.8`),
].join('');

const CHURCH = [
  block({ size: [7.5, 7.5, 20, 8.5], gable: 'spire', roof: SLATE, at: [-11, 6], isBlank: true }),
  outlined(TILE_INK, 'M-13.8-7.8v-3c0-2 2.2-1.4 2.2.6v3z'),
  cross([-11, -22]),
  block({ size: [14, 21, 11, 9.5], gable: 'lit', roof: BRICK, at: [3, 7], isBlank: true }),
  shifted([-3.9, 11.4], WEST_FRONT),
  block({ size: [9, 9, 5, 5], gable: 'shaded', roof: TERRACOTTA, at: [13, 12] }),
].join('');

export const MONASTERY = [
  shifted([13, -21], POPLAR),
  shifted([19, -16], TREE),
  shifted([0, 1], CHURCH, 1.1),
  shifted([-19, 11], TREE, 0.9),
  shifted([16, 19], BUSH),
].join('');

const HEDGE = dotsData(
  shares(15)
    .slice(1)
    .map((share) => [11.6 * Math.cos(share * 2 * Math.PI), 11.6 * Math.sin(share * 2 * Math.PI)]),
);

/** Flower beds and a fountain, inside a hedge. */
export const GARDEN = [
  shade(ovalData([1.2, 1.6], 13.8)),
  flat(colour.LEAF_LIGHT, ovalData([0, 0], 12)),
  stroked(colour.ROAD_EDGE, 2.6, 'M-10 0h20M0-10v20'),
  stroked(TILE_INK, 5.8, HEDGE),
  stroked(colour.LEAF_DARK, 4.7, HEDGE),
  shifted([-0.5, -0.6], stroked(LEAF, 2.8, HEDGE)),
  stroked('#e0507a', 2.2, 'M-6.6-3h0m1.2-2.4h0m2.4-1.2h0M6.6 3h0m-1.2 2.4h0m-2.4 1.2h0'),
  stroked(WHITE, 2.2, 'M6.6-3h0m-1.2-2.4h0m-2.4-1.2h0M-6.6 3h0m1.2 2.4h0m2.4 1.2h0'),
  outlined(STONE_LIGHT, ovalData([0, 0], 4.4)),
  outlined(colour.WATER, ovalData([0, 0], 3)),
  stroked(WHITE, 0.8, 'M0 .5V-4m-2.6 1.5Q-1.5-7 0-4q1.5-3 2.6 1.5'),
].join('');

export const SMALL_GARDEN = shifted([0, 0], GARDEN, 0.75);

const COPING = 'M3 3h94v88H3z';

/** Fills its tile, walled on all four sides, since it ends whatever runs up to it. */
export const ABBEY = shifted(
  [-50, -50],
  [
    flat(colour.YARD, 'M0 0h100v100H0z'),
    outlined(STONE, 'M3 3h94v8H3zM.3 91h99.4v8.7H.3z'),
    shade('M5 11h90v3H9v76H5zM0 93h100v2.5H0z'),
    stroked(TILE_INK, 5.6, COPING),
    stroked(TERRACOTTA, 4.4, COPING),
    stroked(BRICK, 0.8, COPING),
    outlined(colour.MEADOW, 'M34 70l18-10 22 8-17 11z'),
    shifted([78, 22], TREE),
    shifted([19, 24], POPLAR),
    block({ size: [26, 10, 7, 6], gable: 'shaded', roof: TERRACOTTA, at: [73, 50] }),
    shifted([44, 44], CHURCH.replaceAll(SLATE, TERRACOTTA), 1.3),
    block({ size: [9, 22, 6, 6], gable: 'lit', roof: BRICK, at: [77, 72] }),
    shifted([14, 54], TREE),
    block({ size: [24, 9, 6, 6], gable: 'shaded', roof: TERRACOTTA, at: [29, 77] }),
    shifted([54, 69], BUSH),
    ...points(7, 13, 91, 13, 7, 91, 91, 91).map((at) => shifted(at, TURRET)),
    shifted([50, 92], GATE),
  ].join(''),
);
