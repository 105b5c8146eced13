import type { Colour } from '../../engine/state.ts';
import type { ExpansionArt } from './types.ts';
import { disc, INK, line, lying, standing, token, type Cut } from './wood.ts';

export const MEEPLE_OUTLINE =
  'M0-15.5C4.8-15.5 6.7-11 4.7-7.2 9-6 14.5-4.2 14.5-1.3 14.5 1 11 1.6 7.4 1.8 9.4 5.5 13.5 9.5 13.5 12.7Q13.5 14 12 14H5.6C3.5 14 2.3 8.6 0 8.6S-3.5 14-5.6 14H-12Q-13.5 14-13.5 12.7C-13.5 9.5-9.4 5.5-7.4 1.8-11 1.6-14.5 1-14.5-1.3-14.5-4.2-9-6-4.7-7.2-6.7-11-4.8-15.5 0-15.5z';

export const MEEPLE: Cut = {
  outline: MEEPLE_OUTLINE,
  glints: 'M-3.8-10.4Q-3.3-13.5-.6-13.8M-12.6-1.8Q-10.5-3.8-6-5.4M-11.5 11.6Q-10.5 9-8 5.8',
};

const symbol = (outline: string, fill: string): string =>
  `<path d="${outline}" fill="${fill}" fill-rule="evenodd"/>`;

const tileBack =
  token('M-13-15h26q2 0 2 2v26q0 2-2 2h-26q-2 0-2-2v-26q0-2 2-2z', '#56766e') +
  line('M-12-12h24v24h-24z', '#e9d9ac', 0.8) +
  symbol(
    'M-8.5 8V-8h2v2h1.5v-2h2v5h2v-2h2v2h2v-5h2v2h1.5v-2h2V8H2.8V3.5a2.8 2.8 0 0 0-5.6 0V8z',
    '#e9d9ac',
  );

export const BASE_PIECES: ExpansionArt['pieces'] = {
  meeple: standing(MEEPLE),
  'meeple-lying': lying(MEEPLE),
  'tile-back': tileBack,
};

/** Each player's symbol, so that colour is never the only sign of whose a figure is. */
export const SYMBOLS: Readonly<Record<Colour, string>> = {
  red: symbol('M0 4.4C-7.5-.8-3.2-6.4 0-2.2 3.2-6.4 7.5-.8 0 4.4z', '#fff'),
  blue: symbol('M-4.2-3.4h8.4v2.5h-8.4zM-4.2.9h8.4v2.5h-8.4z', '#fff'),
  green: symbol('M0-4.6 4.5 3.4h-9z', '#fff'),
  yellow: symbol('M-1.3-4.2h2.6v2.9h2.9v2.6H1.3v2.9h-2.6V1.3h-2.9v-2.6h2.9z', INK),
  black: symbol('M0-5 1.4-1.7 4.9-1.4 2.2.9 3 4.4 0 2.5-3 4.4-2.2.9-4.9-1.4-1.4-1.7z', '#fff'),
  pink: symbol(disc(4.1) + disc(2.1), INK),
};
