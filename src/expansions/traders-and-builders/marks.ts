import { badge } from '../../board/art/tiles/motifs/emblems.ts';
import { GOLD, WHITE } from '../../board/art/tiles/palette.ts';
import { INK, outlined, stroked } from '../../board/art/tiles/svg.ts';
import type { ExpansionArt } from '../../board/art/types.ts';

const EARS = 'M0-1v-6M-1.5-.5l-3-5M1.5-.5l3-5';

export const MARKS: ExpansionArt['marks'] = {
  wine: badge(
    9,
    WHITE,
    outlined('#a8623a', 'M-4-6h8q3 6 0 12h-8q-3-6 0-12zM-1.5-6q-1 6 0 12m3-12q1 6 0 12'),
    stroked(INK, 1.1, 'M-5-3H5M-5 3H5'),
  ),
  grain: badge(
    9,
    WHITE,
    outlined(GOLD, 'M-2-1h4L1 2l2.6 4.6h-7.2L-1 2z'),
    stroked(INK, 3.2, EARS),
    stroked(GOLD, 2.1, EARS),
    stroked('#b3262c', 1.2, 'M-1.5 2h3'),
  ),
  cloth: badge(
    9,
    WHITE,
    outlined('#7a4fb0', 'M-4-3h9q-1 4 1.5 7.5-3 2-5.5.5T-3 5.5Q-5 2-4-3z'),
    outlined('#a582d4', 'M-4.5-5.5H4a2 2.2 0 0 1 0 4.4h-8.5a2 2.2 0 0 1 0-4.4 2 2.2 0 0 1 0 4.4'),
    stroked(GOLD, 0.9, 'M-3 3.4q2-1.4 4-.4t4 0'),
  ),
};
