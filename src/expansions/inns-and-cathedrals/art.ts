import { MEEPLE } from '../../board/art/pieces.ts';
import { block } from '../../board/art/tiles/motifs/block.ts';
import { INN } from '../../board/art/tiles/motifs/landmarks.ts';
import { cross, WEST_FRONT } from '../../board/art/tiles/motifs/precincts.ts';
import { SLATE, STONE_LIGHT } from '../../board/art/tiles/palette.ts';
import { shifted } from '../../board/art/tiles/svg.ts';
import type { ExpansionArt } from '../../board/art/types.ts';
import { lying, scaled, standing } from '../../board/art/wood.ts';

const BUILT = { roof: SLATE, walls: STONE_LIGHT };

export const MARKS: ExpansionArt['marks'] = {
  inn: INN,
  cathedral: {
    radius: 28,
    svg: [
      block({ ...BUILT, size: [8, 8, 28, 13], gable: 'spire', at: [-19, 13] }),
      block({ ...BUILT, size: [15, 38, 16, 10], gable: 'lit', at: [1, 10], isBlank: true }),
      block({ ...BUILT, size: [9, 12, 11, 7], gable: 'shaded', at: [18, 8] }),
      shifted([-11.5, 18], WEST_FRONT, 1.2),
      block({ ...BUILT, size: [8, 8, 28, 13], gable: 'spire', at: [1, 19] }),
      cross([-19, -27.5]),
      cross([1, -21.5]),
    ].join(''),
  },
};

const LARGER = 1.35;

export const PIECES: ExpansionArt['pieces'] = {
  'large-meeple': scaled(LARGER, standing(MEEPLE)),
  'large-meeple-lying': scaled(LARGER, lying(MEEPLE)),
};
