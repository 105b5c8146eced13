import * as colour from '../palette.ts';
import { BRICK, CLAY, SLATE, STONE, STONE_LIGHT, TERRACOTTA } from '../palette.ts';
import { INK, outlined, ovalData, shade, shifted, stroked } from '../svg.ts';
import { block } from './block.ts';

export const HOUSES = {
  h1: block({ size: [11, 7, 4.5, 5], gable: 'shaded', roof: TERRACOTTA }),
  h2: block({ size: [7, 10, 4.5, 5], gable: 'lit', roof: CLAY }),
  h3: block({ size: [9, 7, 6.5, 4.5], gable: 'shaded', roof: BRICK, at: [0, 4] }),
  h4: block({ size: [7, 9, 6, 5], gable: 'lit', roof: TERRACOTTA, at: [0, 4] }),
  h5: block({ size: [10, 6, 4, 4.5], gable: 'shaded', roof: CLAY }),
  h6: block({ size: [8, 9, 4, 5], gable: 'lit', roof: BRICK }),
  h7: block({ size: [9, 7, 5, 5], gable: 'shaded', roof: SLATE }),
  h8: block({ size: [7, 7, 7, 6], gable: 'spire', roof: TERRACOTTA, at: [0, 5] }),
};

const DRUM = outlined(STONE, 'M-4.6-5l-.4 10.5a5 2.4 0 0 0 10 0l-.4-10.5zM-1.5 0v2h.4V0z');
const DRUM_SHADE = 'M1.6-3v10.8q5 2 7.4-.3Q9.5 5 5 3.5L4.6-4z';

export const TOWER = [
  DRUM,
  outlined(STONE_LIGHT, 'M-5.6-7a5.6 2.6 0 0 1 11.2 0v3.5a5.6 2.6 0 0 1-11.2 0z'),
  outlined(
    colour.STONE_DARK,
    'M-4.2-7a4.2 1.6 0 0 1 8.4 0l-.6 2.8-1.2.4v-1.8l-1.6.3v1.9h-1.6v-1.9l-1.6-.3v1.8l-1.2-.4z',
  ),
  shade(DRUM_SHADE),
].join('');

export const TURRET = [
  DRUM,
  outlined(TERRACOTTA, 'M0-13Q-2-8-6-4a6 2.6 0 0 0 12 0Q2-8 0-13z'),
  shade(`${DRUM_SHADE}M0-13l2 11.4Q5-2 6-4 2-8 0-13z`),
].join('');

export const GATE = [
  outlined(STONE, 'M-6-7h2v1.8h2.5V-7h3v1.8H4V-7h2V7H-6z'),
  outlined(INK, 'M-3.2 7V1.5a3.2 3.4 0 0 1 6.4 0V7z'),
  stroked('#b98c55', 0.5, 'M-1.5-1v4M0-1.5V3M1.5-1v4M-2.8 1.5h5.6'),
  shifted([-7.5, 1], TURRET, 0.8),
  shifted([7.5, 1], TURRET, 0.8),
].join('');

export const ARCH = [
  outlined(STONE, 'M-11-8h3v2h3.3v-2h3v2h3.4v-2h3v2H8v-2h3V7h-22z'),
  outlined(STONE_LIGHT, 'M-8.5 7V4a8.5 7.5 0 0 1 17 0v3z'),
  outlined(INK, 'M-6.5 7V4a6.5 5.5 0 0 1 13 0v3z'),
  shade('M9-8h2l3 5v11l-5-1z'),
].join('');

export const TUNNEL = [
  outlined(colour.GRASS, 'M-11 6Q-9-8 0-8T11 6z'),
  outlined(STONE, 'M-7 6V2a7 7 0 0 1 14 0v4z'),
  outlined(INK, 'M-4.2 6V2a4.2 4.2 0 0 1 8.4 0v4z'),
].join('');

export const WELL = [
  shade(ovalData([2, 3], 4, 2)),
  outlined(STONE, 'M-3.2 0v2.4a3.2 1.7 0 0 0 6.4 0V0z'),
  outlined(colour.WATER, `${ovalData([0, 0], 3.2, 1.6)}M-2.8 0v-4M2.8 0v-4`),
  outlined(TERRACOTTA, 'M-4.2-3.2l1.4-3h5.6l1.4 3z'),
].join('');

export const FARM = [
  block({ size: [8, 8, 4, 5], gable: 'lit', roof: colour.THATCH, at: [6, 0] }),
  block({ size: [14, 9, 6, 6], gable: 'shaded', roof: TERRACOTTA, at: [-2, 5] }),
].join('');

export const MONASTERY = [
  `<path fill="#dfd9a4" stroke="${colour.LEAF}" stroke-width="2.4" d="${ovalData([0, 0], 23)}"/>`,
  block({ size: [8, 8, 23, 10], gable: 'spire', roof: SLATE, at: [-9, 4] }),
  block({ size: [14, 20, 11, 10], gable: 'lit', roof: BRICK, at: [4, 8] }),
].join('');

export const ABBEY = MONASTERY;
