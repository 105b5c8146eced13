import { badge } from '../../board/art/tiles/motifs/emblems.ts';
import { VOLCANO } from '../../board/art/tiles/motifs/landmarks.ts';
import { GOLD, PLASTER, STONE, WHITE } from '../../board/art/tiles/palette.ts';
import { outlined, shade, stroked } from '../../board/art/tiles/svg.ts';
import type { ExpansionArt } from '../../board/art/types.ts';

export const MARKS: ExpansionArt['marks'] = {
  volcano: VOLCANO,
  dragon: badge(
    11,
    PLASTER,
    outlined('#ee8a3c', 'M-1 2Q-1-6 4-9q0 3 4 3-2 2 0 4Q4-2 4 3z'),
    outlined(
      '#c8352c',
      'M-9-3l3-3 3-2v2q2 2 0 6 3-1 6 2 3 1 4-1L6 0l3-1v3Q8 6 3 6v2H0l1-2h-3l-1 2h-3l2-3q-4-3-1-8l-3 2z',
    ),
    stroked(WHITE, 1, 'M-5.5-4.6h0'),
  ),
  princess: badge(
    9,
    WHITE,
    outlined('#e0a030', 'M-2.5-4h5l1.5 6h-8z'),
    outlined('#e0609a', 'M-1.5-1h3L1 1.5 5 6.5q-5 2-10 0l4-5z'),
    outlined(PLASTER, 'M-2-4h4v1.5a2 2 0 0 1-4 0z'),
    outlined(GOLD, 'M-2.4-4l-.6-3.4 1.8 1.4L0-8l1.2 2L3-7.4 2.4-4z'),
  ),
  portal: {
    radius: 11,
    svg: [
      shade('M-7 10h17l3-3-5-4z'),
      outlined(STONE, 'M-9 9V-2a9 9 0 0 1 18 0V9zM-9 3H9M-9-2H9M0-11v4M-6.4-8.4L0-2l6.4-6.4'),
      outlined('#6a3fb0', 'M-5.5 9V-2a5.5 5.5 0 0 1 11 0V9z'),
      stroked('#e3ccff', 0.9, 'M0 1c2 0 1-3-1-2s-2 5 1 5 5-6 1-8M-3-4h0M3 6h0M-3 7h0'),
    ].join(''),
  },
};
