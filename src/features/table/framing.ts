/** Which part of the board the table shows. */
import type { Emphasis } from '../../board/scene/emphasis.ts';
import { boxAround } from '../../board/scene/framing.ts';
import { centreOf } from '../../board/scene/places.ts';
import { TILE, type Box, type Point } from '../../board/view/scene.ts';
import { featureOf } from '../../engine/board.ts';
import type { Square } from '../../engine/geometry.ts';
import type { Game } from '../../engine/state.ts';

/** These squares, with some room on every side: by default, for one more tile. */
export function frameSquares(squares: readonly Square[], room = TILE): Box {
  const corners = (squares.length > 0 ? squares : [[0, 0] as const]).map(centreOf);
  return boxAround(
    corners.flatMap(([x, y]): Point[] => [
      [x - room, y - room],
      [x + room, y + room],
    ]),
  );
}

export function frameEmphasis(
  { state }: Game,
  { features = [], squares = [] }: Emphasis,
): Box | undefined {
  const segments = features.flatMap((id) => featureOf(state.board, id).segments);
  const lit = [...squares, ...segments.map(({ at }) => at)];
  return lit.length > 0 ? frameSquares(lit) : undefined;
}
