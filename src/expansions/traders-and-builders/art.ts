import { badge } from '../../board/art/tiles/motifs/emblems.ts';
import { GOLD, WHITE } from '../../board/art/tiles/palette.ts';
import { outlined, stroked, TILE_INK } from '../../board/art/tiles/svg.ts';
import type { ExpansionArt } from '../../board/art/types.ts';
import { disc, INK, inked, line, standing, token } from '../../board/art/wood.ts';

const EARS = 'M0-1v-6M-1.5-.5l-3-5M1.5-.5l3-5';

export const MARKS: ExpansionArt['marks'] = {
  wine: badge(
    9,
    WHITE,
    outlined('#a8623a', 'M-4-6h8q3 6 0 12h-8q-3-6 0-12zM-1.5-6q-1 6 0 12m3-12q1 6 0 12'),
    stroked(TILE_INK, 1.1, 'M-5-3H5M-5 3H5'),
  ),
  grain: badge(
    9,
    WHITE,
    outlined(GOLD, 'M-2-1h4L1 2l2.6 4.6h-7.2L-1 2z'),
    stroked(TILE_INK, 3.2, EARS),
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

const builder =
  standing(
    {
      outline:
        'M-1-17Q4-17 4.2-12.8L5.5-11.5H4Q4-8.8 2.6-7.2 7-6.5 11-5.5V-12H7.5v-6.5H18V-12H14V-4.5q2 3-1.5 4L6-.5 8.5 14H1.5L0 10H-2L-3.5 14h-7L-8 2.5Q-11.5 5.5-13 2.5-12-5.5-4.6-7.2-6-8.8-6-11.5H-9L-6.2-13Q-6-17-1-17z',
      glints: 'M-4.2-13.5Q-3.6-15.3-1.5-15.5M-11 .5Q-10-3.5-6-5',
    },
    14,
    10,
  ) +
  inked('M11-12h3v7.2l-3-.7z', '#b98a50', 0.7) +
  inked('M7.5-18.5H18V-12H7.5z', '#e2c28c', 0.7) +
  line('M-6-11.5H4M-8.7 6.3H7', INK, 0.7, 0.7);

const pig =
  standing(
    {
      outline:
        'M-16-2.5-12.5-4Q-11.8-6-10.3-7L-11-12-5.8-9C3-11.5 14-9.5 14-.5Q14 4 11.5 6.5L11 11H6L5.3 7.8Q1 8.8-3 7.8L-3.7 11h-5L-9.2 5.5Q-11 4.5-12.5 3L-16 2.5Q-17 0-16-2.5z',
      glints: 'M-4-7.6Q1-8.8 5.5-7.6',
    },
    11,
    12,
  ) +
  line('M14-3.5q5 0 4.5-3.5c-.5-2-3-1-1.5 1q1.5 1.5 3.5 0', INK, 1.2) +
  line('M-13.6-2.8q.8 2.8 0 5.2', INK, 0.7) +
  `<path d="${disc(1, -9, -2.8)}" fill="${INK}" stroke="#fff" stroke-width=".5"/>`;

const goods = (ground: string, picture: string): string =>
  token('M-8-12H8q4 0 4 4V8q0 4-4 4H-8q-4 0-4-4V-8q0-4 4-4z', ground) + picture;

const barrel =
  inked('M-5.5-9h11Q10 0 5.5 9h-11Q-10 0-5.5-9z', '#a9622e') +
  line('M-2-9Q-3.6 0-2 9M2-9Q3.6 0 2 9', INK, 0.5) +
  inked('M-6.9-5.8H6.9l.5 2H-7.4zM-6.9 5.8H6.9l.5-2H-7.4z', '#ddd6c8', 0.6);

const ear =
  line('M0 10V-4', INK, 1) +
  inked(
    'M0-4Q-3-7 0-11 3-7 0-4z' +
      [-2, 2, 6].map((y) => `M0 ${y}q-5 0-5-5 5 0 5 5q0-5 5-5 0 5-5 5z`).join(''),
    '#f4c542',
    0.6,
  );

const cloth =
  inked('M-5-4H8Q6 2 9 8L5.5 6.5 2.5 9-1 7-4 9Q-7 3-5-4z', '#4b8fd6') +
  line('M-1-1Q-2 3-1 6M4-1Q3.5 3 5 6', '#fff', 0.8, 0.6) +
  inked('M-6-9H6a3 3 0 0 1 0 6H-6z', '#2f68b3') +
  inked(disc(3, -6, -6), '#bcd9f5') +
  line('M-6-6h0', INK, 1.6);

export const PIECES: ExpansionArt['pieces'] = {
  builder,
  pig,
  'goods-wine': goods('#f0d3c4', barrel),
  'goods-grain': goods('#fbf1cf', `<g transform="rotate(25)">${ear}</g>`),
  'goods-cloth': goods('#e3ecf0', cloth),
};
