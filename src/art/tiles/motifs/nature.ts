import * as colour from '../palette.ts';
import { GRASS, LEAF, LEAF_DARK, LEAF_LIGHT, WHITE } from '../palette.ts';
import { flat, INK, outlined, ovalData, shade, shifted, stroked } from '../svg.ts';

export const MEADOW = [
  flat(colour.MEADOW, 'M0 0h100v100H0z'),
  flat(
    colour.MEADOW_LIGHT,
    'M8 22c2-12 22-17 36-13s6 13-4 18-8 14-20 12S7 29 8 22zM55 72c6-9 14-5 24-10s17 9 12 20-20 12-30 8-11-11-6-18z',
  ),
  flat(
    colour.MEADOW_DARK,
    'M64 20c7-9 24-9 28 3s-2 21-12 20-23-14-16-23zM9 66c5-9 16-6 22 2s13 13 7 20S2 86 9 66z',
  ),
].join('');

export const TREE = [
  shade(ovalData([2.6, 5.4], 5.4, 2)),
  outlined(colour.TIMBER, 'M-.8 1l-.3 5h2.2L.8 1z'),
  outlined(
    LEAF,
    'M-4 2a3 3 0 0 1-1-5.5 3 3 0 0 1 3.4-3 3 3 0 0 1 5 1 3 3 0 0 1 2.2 4.3A3 3 0 0 1 2 2.6 5 4 0 0 1-4 2z',
  ),
  flat(
    LEAF_LIGHT,
    'M-4.6-1.5q-.6-1.5.6-1.8 0-2.6 2.7-2.4 2-2 3.5.2.4 2-1.7 2.2-.2 2.2-2.5 1.8-1.4 1.2-2.6 0z',
  ),
].join('');

export const APPLE = TREE + stroked('#d9472f', 1.2, 'M-3 0h0M1 .5h0M3.4-2h0M-1-3.5h0');

export const POPLAR = [
  shade(ovalData([3, 6], 4.4, 1.5)),
  outlined(LEAF_DARK, 'M0 7V5C-5 5-3-4 0-8 3-4 5 5 0 5'),
  flat(LEAF, 'M-.2-6.5C-2.5-3-3.6 3-1.4 3.6.5 1 .6-3-.2-6.5z'),
].join('');

export const BUSH = [
  shade(ovalData([1.4, 2.2], 4, 1.4)),
  outlined(LEAF, 'M-3 2.4a2 2 0 0 1 .4-3.6 2.4 2.4 0 0 1 4.5-.2 2 2 0 0 1 1 3.8z'),
  stroked(LEAF_LIGHT, 1.3, 'M-2.7.4l.4-.3M-1.2-1.2l1-.5'),
].join('');

export const GROVE = shifted([3, -4], TREE) + shifted([-5, 0], TREE, 1.1) + shifted([4, 7], BUSH);
export const COPSE =
  shifted([-5, -3], POPLAR) + shifted([0, -4], POPLAR, 1.1) + shifted([4, 3], TREE);

export const SHEEP = [
  shade(ovalData([1, 2.8], 3.6, 1)),
  outlined(
    WHITE,
    'M-1.6 1.5V3M1.6 1.5V3M-2.4 1.5a1.6 1.6 0 0 1 0-3q2.4-1.6 4.8 0a1.6 1.6 0 0 1 0 3Q0 2.5-2.4 1.5z',
  ),
  stroked(INK, 1.8, 'M-3-.9l-.9.8'),
].join('');

export const FLOCK =
  shifted([-5, -4], SHEEP) + shifted([5, -1], SHEEP) + shifted([-2, 5], SHEEP, 0.8);

export const ROCK =
  outlined(colour.STONE, 'M-3 2l.8-3L0-2l2 1.4L2.6 2zM2 2.4l.6-1.6h1.4l.6 1.6z') +
  shade('M0-2l.4 4 5 .8L2-.6z');

export const TUFT = stroked(
  GRASS,
  0.6,
  'M-3 0l-1-1.6M-2.3 0v-2.4M-1.6 0l1-1.7M2 3l-.6-1.5M2.8 3l.6-1.8',
);

export const FLOWERS = [
  stroked(GRASS, 0.6, 'M-2.5 1v-2M.5 3V1M2.5 0v-2'),
  stroked(WHITE, 1.4, 'M-2.5-1h0M2.5-2h0M-.5-2.8h0'),
  stroked('#dc5a44', 1.3, 'M.5 1h0'),
].join('');

export const CROP = [
  `<path fill="#dcc873" stroke="#a39a4c" d="M-12-2l15-6 9 9-15 7z"/>`,
  stroked('#bba04c', 0.8, 'M-9-.8l12.5-5.2M-7.2 1.3l12.6-5.4M-5.4 3.4L7.3-2.2M-3.6 5.5L9.2-.3'),
].join('');

export const SPRING = shifted([0, -4], ROCK, 3);

export const GARDEN = outlined(LEAF, ovalData([0, 0], 13));
