import type { Position } from '../../engine/position.ts';

/** Tiles that touch span no more squares than their number. A corner may span this many more. */
const WIDEST_GAP = 12;

/** The first tile that lies too far from an earlier one for a screen to show both. */
export function strayTile({ tiles }: Position): number | undefined {
  const limit = tiles.length + WIDEST_GAP;
  const stray = tiles.findIndex(({ at: [x, y] }, index) =>
    tiles
      .slice(0, index)
      .some(({ at }) => Math.abs(at[0] - x) > limit || Math.abs(at[1] - y) > limit),
  );
  return stray < 0 ? undefined : stray;
}
