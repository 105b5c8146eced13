/** What the board lights up and frames, for each thing that the table can be doing. */
import { emphasiseTerms, type Emphasis } from '../../board/scene/emphasis.ts';
import { boxAround } from '../../board/scene/framing.ts';
import { centreOf } from '../../board/scene/places.ts';
import { TILE, type Box, type Point } from '../../board/view/scene.ts';
import { featureOf } from '../../engine/board.ts';
import type { Square } from '../../engine/geometry.ts';
import type { Move } from '../../engine/moves.ts';
import type { Game } from '../../engine/state.ts';
import { segmentOf, type Target } from '../../play/targets.ts';
import type { FeatureReport } from './feature-report.ts';
import { freeSquares } from './keyboard-targets.ts';

export function emphasiseReport({ segment, now, atEnd }: FeatureReport): Emphasis {
  return emphasiseTerms(segment, (now ?? atEnd)?.prices[0]?.terms ?? []);
}

/** The free squares, and where the keyboard is. */
export function emphasiseEditing(game: Game, cursor: Target | undefined): Emphasis {
  const segment = cursor && segmentOf(game, cursor);
  return {
    options: freeSquares(game).map(({ at }): Move => ({ do: 'place', tile: '', at })),
    features: segment && [segment.id],
    squares: cursor && !segment ? [cursor.at] : [],
  };
}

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
