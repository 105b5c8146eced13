import type { MarkArt } from '../../types.ts';
import * as colour from '../palette.ts';
import { flat, outlined, shade, stroked, TILE_INK } from '../svg.ts';
import { block } from './block.ts';

// Marks that more than one expansion prints.

/** The inn by its pond, with a sign hanging out. */
export const INN: MarkArt = {
  radius: 13,
  svg: [
    `<path fill="${colour.WATER}" stroke="${colour.WATER_DARK}" d="M-12 6q0-5 8-5t15 3q3 6-6 8T-12 6z"/>`,
    stroked('#e3f4f8', 0.7, 'M-7 7q1 1 2 0 1 1 2 0M1 9q1 1 2 0 1 1 2 0'),
    block({ size: [13, 8, 7, 6], gable: 'shaded', roof: '#c8352c', at: [1, 1] }),
    stroked(TILE_INK, 0.7, 'M-7.5-5.5h-5.5m1 0v1m3-1v1'),
    outlined(colour.GOLD, 'M-12.6-4.5h4.2v3l-2.1 1.4-2.1-1.4z'),
  ].join(''),
};

export const VOLCANO: MarkArt = {
  radius: 18,
  svg: [
    shade('M-12 13q16 7 31 0 2-4-8-9z'),
    outlined('#8d7563', 'M-17 11Q-9 5-5.5-7h11Q9 5 17 11q-6 4-11 3-6 3-12 0-6 1-11-3z'),
    shade('M2-7l1 9 4 6-1 6q5 1 11-3Q9 5 5.5-7z'),
    outlined(
      '#e5482a',
      'M-5.5-7q5.5-3 11 0L7-2Q4-1 3.6-4 2-3 2.6 5 1 8-.6 5 0-2-2-3.5-3 3-6.5 3.5-7 0-5.5-7z',
    ),
    flat(colour.GOLD, 'M-3.6-7q3.6-1.8 7.2 0Q1.4-6 1-1-.4-6-3.6-7z'),
    outlined('#ece6de', 'M-1-9.5c-5-1-4-6 0-5.5 1-4 7-3.5 7-.5 5-1 5 5 .5 4.5Q3-12-1-9.5z'),
  ].join(''),
};
