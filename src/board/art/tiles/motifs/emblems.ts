import type { MarkArt } from '../../types.ts';
import { AZURE, WHITE } from '../palette.ts';
import { flat, outlined, ovalData, shade, TILE_INK } from '../svg.ts';

/** A symbol on a roundel, which sets it apart from the landscape. */
export function badge(radius: number, ground: string, ...symbol: string[]): MarkArt {
  const roundel =
    shade(ovalData([1.2, 1.4], radius)) +
    flat(TILE_INK, ovalData([0, 0], radius + 0.5)) +
    flat(ground, ovalData([0, 0], radius - 0.6));
  return { radius, svg: roundel + symbol.join('') };
}

export const PENNANT: MarkArt = {
  radius: 9,
  svg: [
    shade('M-5.5-6.5h14.5v8Q9 7.5 2 11-5.5 7.5-5.5 1.5z'),
    outlined(WHITE, 'M-7.4-8Q0-9.6 7.4-8v8Q7.4 6 0 9.4-7.4 6-7.4 0z'),
    flat(AZURE, 'M-6-6.9Q0-8 6-6.9V0Q6 5 0 7.8-6 5-6 0z'),
    flat(WHITE, 'M-6-.2l6-4.6 6 4.6q0 1.7-.7 3L0-1.3l-5.3 4.1Q-6 1.5-6-.2z'),
  ].join(''),
};
