import { INN, VOLCANO } from '../../board/art/tiles/motifs/landmarks.ts';
import { TIMBER } from '../../board/art/tiles/palette.ts';
import { flat, outlined, shifted, stroked } from '../../board/art/tiles/svg.ts';
import type { ExpansionArt } from '../../board/art/types.ts';

const PIG = outlined(
  '#f4b0a8',
  'M-6-.6l1.4-.4.6-2.2 1.2 1Q4-4 4 .2q0 1.4-1 2V4H1.8V2.6h-3V4h-1.2V2.2L-6 1.2zM4-.5q2-.5 1-1.8M-3.6-.4h.1',
);

export const MARKS: ExpansionArt['marks'] = {
  inn: INN,
  volcano: VOLCANO,
  'pig-herd': {
    radius: 15,
    svg: [
      flat('#b79763', 'M-15 2q0-11 15-11T15 2Q14 12 0 12T-15 2z'),
      stroked(
        TIMBER,
        0.9,
        'M-14-4q14-11 28 0m-28-2.4q14-11 28 0M-13-2v-6m6.5 2.5v-6M0-7v-6m6.5 7.5v-6M13-2v-6',
      ),
      shifted([-5, -2], PIG),
      shifted([8, 1], PIG),
      shifted([-2, 6], PIG, 1.1),
    ].join(''),
  },
};
