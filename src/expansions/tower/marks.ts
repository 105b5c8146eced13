import { STONE, STONE_DARK, STONE_LIGHT } from '../../board/art/tiles/palette.ts';
import { outlined, shade } from '../../board/art/tiles/svg.ts';
import type { ExpansionArt } from '../../board/art/types.ts';

export const MARKS: ExpansionArt['marks'] = {
  // A square foundation, waiting for its floors.
  tower: {
    radius: 13,
    svg: [
      shade('M-9 12.5h22.5V-6L11-9z'),
      outlined(STONE_DARK, 'M-11 6h22v4.5h-22zM-6 6v4.5M0 6v4.5M6 6v4.5'),
      outlined(STONE_LIGHT, 'M-11-11h22V6h-22zM-4-11V6M4-11V6M-11-5.3h22M-11 .3h22'),
      outlined(STONE, 'M-7-7.5H7v10H-7z'),
      shade('M-7-7.5H7v3H-4.5v7H-7z'),
    ].join(''),
  },
};
