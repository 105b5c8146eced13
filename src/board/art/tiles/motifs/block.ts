import type { Point } from '../../types.ts';
import { PLASTER } from '../palette.ts';
import { moved } from '../plane.ts';
import type { Ring } from '../shapes.ts';
import { lineData, outlined, shade, shapeData } from '../svg.ts';

/** A gabled building, seen from above one corner, with its lit face to the left. */
export interface Block {
  /** Along the lit face, along the shaded face, up to the eaves, and on up to the ridge. */
  readonly size: readonly [lit: number, shaded: number, eaves: number, rise: number];
  /** Which face has the gable. A spire has none. */
  readonly gable: 'lit' | 'shaded' | 'spire';
  readonly roof: string;
  readonly walls?: string;
  /** Where the middle of its floor lies. */
  readonly at?: Point;
  /** Leaves the lit face without windows, for a front that is drawn by hand. */
  readonly isBlank?: boolean;
}

const ALONG: Point = [0.9, 0.28];
const BACK: Point = [0.66, -0.42];
const SHADOW: Point = [0.42, 0.2];
const OVERHANG = 0.7;

export function block({ size, gable, roof, walls = PLASTER, at = [0, 3], isBlank }: Block): string {
  const [a, b, h, rise] = size;
  const [top, o] = [h + rise, OVERHANG];
  const p = (along: number, back: number, up: number): Point =>
    moved(moved(moved(at, ALONG, along - a / 2), BACK, back - b / 2), [0, -up]);

  const lit = [
    p(0, 0, 0),
    p(a, 0, 0),
    p(a, 0, h),
    ...(gable === 'lit' ? [p(a / 2, 0, top)] : []),
    p(0, 0, h),
  ];
  const dark = [
    p(a, 0, 0),
    p(a, b, 0),
    p(a, b, h),
    ...(gable === 'shaded' ? [p(a, b / 2, top)] : []),
    p(a, 0, h),
  ];
  const slopes: Ring[] = {
    shaded: [[p(-o, -o, h - o), p(a + o, -o, h - o), p(a + o, b / 2, top), p(-o, b / 2, top)]],
    lit: [[p(a + o, -o, h - o), p(a + o, b + o, h - o), p(a / 2, b + o, top), p(a / 2, -o, top)]],
    spire: [
      [p(-o, -o, h), p(a + o, -o, h), p(a / 2, b / 2, top)],
      [p(a + o, -o, h), p(a + o, b + o, h), p(a / 2, b / 2, top)],
    ],
  }[gable];
  // The far slope shows only as a strip of tiles along the gable.
  const verge: Ring[] = {
    shaded: [
      [
        p(a + o, b / 2, top),
        p(a + o, b / 2, top - 1.5),
        p(a + o, b + o, h - 1),
        p(a + o, b + o + 0.5, h),
      ],
    ],
    lit: [[p(a / 2, -o, top), p(-o, -o, h - o), p(-o, 1.4, h - o), p(a / 2, 1.4, top)]],
    spire: [],
  }[gable];

  const openings = (length: number): number[] => {
    const count = Math.max(1, Math.floor(length / (h > 8 ? 4.6 : 3.4)));
    return Array.from({ length: count }, (_, i) => ((i + 0.5) * length) / count);
  };
  const slit = (foot: Point, height: number): string =>
    `${lineData([foot, moved(foot, [0, -height])])}h.5v${height}z`;
  const sill = h > 8 ? h - 5.5 : Math.max(1.6, h - 3.6);
  const windows = [
    ...(isBlank ? [] : openings(a)).map((along, i) =>
      i === 1 && h < 6 ? slit(p(along, 0, 0), 2.6) : slit(p(along, 0, sill), 1.2),
    ),
    ...openings(b).map((back) => slit(p(a, back, sill), h > 8 ? 2.6 : 1.2)),
    gable === 'lit' && !isBlank ? slit(p(a / 2, 0, h + 0.6), 1) : '',
  ];

  const reach = Math.min(top, 11) * 0.8;
  const cast = [
    p(a * 0.3, 0, 0),
    moved(p(a, 0, 0), SHADOW, reach),
    moved(p(a, b, 0), SHADOW, reach),
    p(a, b, 0),
    p(a, 0, 0),
  ];
  const courses = [0.33, 0.66].map((share): Ring => {
    const [up, inset] = [h - o + (rise + o) * share, share / 2];
    const [from, to] =
      gable === 'lit'
        ? [p(a - a * inset, 0, up), p(a - a * inset, b, up)]
        : [p(0, b * inset, up), p(a, b * inset, up)];
    return [from, to, moved(to, [0, 0.5]), moved(from, [0, 0.5])];
  });
  return [
    outlined(walls, shapeData([lit, dark]) + windows.join('')),
    outlined(roof, shapeData([...verge, ...slopes])),
    shade(shapeData([cast, dark, ...(gable === 'spire' ? slopes.slice(1) : courses)])),
  ].join('');
}
