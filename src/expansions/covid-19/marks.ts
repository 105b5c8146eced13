import { badge } from '../../board/art/tiles/motifs/emblems.ts';
import { WHITE } from '../../board/art/tiles/palette.ts';
import { shares } from '../../board/art/tiles/plane.ts';
import { flat, lineData, ovalData, stroked } from '../../board/art/tiles/svg.ts';
import type { ExpansionArt, Point } from '../../board/art/types.ts';

const VIRUS = '#a3246b';

const TIPS = shares(8)
  .slice(1)
  .map((share): Point => [
    6.2 * Math.cos(share * 2 * Math.PI),
    6.2 * Math.sin(share * 2 * Math.PI),
  ]);

export const MARKS: ExpansionArt['marks'] = {
  covid: badge(
    9,
    WHITE,
    stroked(VIRUS, 0.9, TIPS.map((tip) => lineData([[0, 0], tip])).join('')),
    flat(VIRUS, [ovalData([0, 0], 4.4), ...TIPS.map((tip) => ovalData(tip, 1.2))].join('')),
    stroked('#f3b9d6', 1.4, 'M-1.6-1.4h0M1.7-.6h0M-.2 1.9h0'),
  ),
};
