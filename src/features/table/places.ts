/** Names squares by counting from the first tile, so that a name holds however the board grows. */
import type { Translate } from '../../common/messages/translator.ts';
import { featureOf } from '../../engine/board.ts';
import { figuresOnFeature, segmentUnder } from '../../engine/figures.ts';
import type { Square } from '../../engine/geometry.ts';
import type { EventWithState } from '../../engine/transaction.ts';

export function squareName(t: Translate, [x, y]: Square, first: Square = [0, 0]): string {
  const [east, south] = [x - first[0], y - first[1]];
  const steps = Object.entries({ east, west: -east, north: -south, south })
    .filter(([, count]) => count > 0)
    .map(([towards, count]) => t('table.square.steps', { towards, count }));
  return steps.join(', ') || t('table.square.first');
}

/** Where a feature that is completed or scored lies: under its owner's figure, if there is one. */
export function placeOfScoring(t: Translate, { event, state }: EventWithState): string | undefined {
  const isScoring = event.type === 'scored' || event.type === 'feature-completed';
  if (!isScoring || event.segment === undefined) return undefined;
  const feature = featureOf(state.board, event.segment);
  const figure = figuresOnFeature(state, feature).find(
    ({ owner }) => event.type !== 'scored' || owner === event.player,
  );
  const segment = (figure && segmentUnder(state, figure)) ?? state.board.segments[event.segment];
  if (!segment) return undefined;
  const square = squareName(t, segment.at, state.board.tiles[0]?.at);
  const isOnlyOne = !state.board.segments.some(
    ({ id, kind, at }) =>
      kind === segment.kind &&
      String(at) === String(segment.at) &&
      featureOf(state.board, id) !== feature,
  );
  // A half-edge is named by its side and then its end, which tells apart the fields along a road.
  const [part = 'inner'] = [...segment.sides, ...segment.halves];
  return isOnlyOne ? square : t('table.square.part', { square, part });
}
