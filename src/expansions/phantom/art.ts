import { MEEPLE_OUTLINE } from '../../board/art/pieces.ts';
import type { ExpansionArt } from '../../board/art/types.ts';
import { INK, line, LYING, PAPER } from '../../board/art/wood.ts';

/**
 * Tinted glass with a broken outline, so that it differs from a meeple by more than its tint.
 * The heart of it is solid, to carry the player's symbol.
 */
function glass(pose: string, depth: string): string {
  const face = `d="${MEEPLE_OUTLINE}" transform="${pose}"`;
  return (
    `<g stroke-linejoin="round">` +
    `<g transform="translate(${depth})"><path ${face} fill="currentColor" opacity=".3"/></g>` +
    `<path ${face} fill="#fff" fill-opacity=".85" stroke="${PAPER}" stroke-width="3"/>` +
    `<path ${face} fill="currentColor" fill-opacity=".38" stroke="${INK}" stroke-width="1.1" stroke-dasharray="2.6 1.7"/>` +
    `<g transform="${pose}">${line('M-3-9.5 1-13.2M-10.5 11.5-6 7M-6.5 11.5-4 9', '#fff', 1.1, 0.85)}</g>` +
    `<circle r="6" fill="currentColor"/></g>`
  );
}

export const PIECES: ExpansionArt['pieces'] = {
  phantom: glass('scale(1)', '3 -1.5'),
  'phantom-lying': glass(LYING, '1 4'),
};
