import { shares } from '../../art/tiles/plane.ts';
import { flat, INK, outlined, ovalData, shade, stroked } from '../../art/tiles/svg.ts';
import type { ExpansionArt, Point } from '../../art/types.ts';

const VIRUS = '#a3246b';

const TIPS = shares(8)
  .slice(1)
  .map((share): Point => [
    6.2 * Math.cos(share * 2 * Math.PI),
    6.2 * Math.sin(share * 2 * Math.PI),
  ]);

export const MARKS: ExpansionArt['marks'] = {
  covid: {
    radius: 9,
    svg: [
      shade(ovalData([1.2, 1.4], 8.6)),
      outlined('#fff8e8', ovalData([0, 0], 8.6)),
      stroked(INK, 0.8, TIPS.map(([x, y]) => `M0 0L${x.toFixed(1)} ${y.toFixed(1)}`).join('')),
      flat(VIRUS, [ovalData([0, 0], 4.2), ...TIPS.map((tip) => ovalData(tip, 1.2))].join('')),
      stroked('#f3b9d6', 1.4, 'M-1.6-1.4h0M1.7-.6h0M-.2 1.9h0'),
    ].join(''),
  },
};
