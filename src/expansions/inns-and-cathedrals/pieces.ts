import type { ExpansionArt } from '../../art/types.ts';
import { MEEPLE } from '../../art/pieces.ts';
import { lying, scaled, standing } from '../../art/wood.ts';

const LARGER = 1.35;

export const PIECES: ExpansionArt['pieces'] = {
  'large-meeple': scaled(LARGER, standing(MEEPLE)),
  'large-meeple-lying': scaled(LARGER, lying(MEEPLE)),
};
