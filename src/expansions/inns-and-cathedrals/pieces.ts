import { MEEPLE } from '../../board/art/pieces.ts';
import type { ExpansionArt } from '../../board/art/types.ts';
import { lying, scaled, standing } from '../../board/art/wood.ts';

const LARGER = 1.35;

export const PIECES: ExpansionArt['pieces'] = {
  'large-meeple': scaled(LARGER, standing(MEEPLE)),
  'large-meeple-lying': scaled(LARGER, lying(MEEPLE)),
};
