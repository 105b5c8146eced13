import { badge } from '../../board/art/tiles/motifs/emblems.ts';
import { flat, outlined, ovalData, stroked } from '../../board/art/tiles/svg.ts';
import type { ExpansionArt } from '../../board/art/types.ts';

const CLOTH = '#2b2430';

export const MARKS: ExpansionArt['marks'] = {
  // A plague doctor, in his beaked mask and broad hat.
  plague: badge(
    12,
    '#e9c9c0',
    flat(CLOTH, 'M-1-4h7q1.5 6 3 11.9A12 12 0 0 1-3 11.6Q0 7-1-4z'),
    outlined('#fff6df', 'M3.5-3.5Q5 3 1 3.6-5 2.6-9.6 6.4-8.5-1-2.5-3.5z'),
    stroked(CLOTH, 0.5, 'M-9 5.4Q-6 1.6-1.5 1.6'),
    outlined('#b3262c', ovalData([0.6, -0.9], 1.5)),
    flat(CLOTH, 'M-8-4.2q1-1 5-1.4l.7-4q4-1 7.5.5l.2 4Q9-4.4 10-3 1-2-8-4.2z'),
    stroked('#b3262c', 1, 'M-2.5-6.2Q1-6.4 4.9-5.7'),
  ),
};
