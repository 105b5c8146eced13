import { featureOf, segmentById, type Segment } from '../../engine/board.ts';
import type { EventOf } from '../../engine/events.ts';
import type { Expansion } from '../../engine/expansion.ts';
import { isCompleted } from '../../engine/features.ts';
import { hasTrait } from '../../engine/figures.ts';
import { sameSquare, type Square } from '../../engine/geometry.ts';
import { laidTile } from '../../engine/laying.ts';
import type { Arrival } from '../../engine/questions.ts';
import { refusal, type Refusal } from '../../engine/refusal.ts';
import type { Game } from '../../engine/state.ts';
import type { Transaction } from '../../engine/transaction.ts';
import { RULE } from './names.ts';
import { dragonState } from './state.ts';

/** A portal leads to the scoring features of other tiles; any other place has its own rules. */
function isBeyondPortal(game: Game, { at, kind }: Segment): boolean {
  const tile = laidTile(game);
  return Boolean(
    tile?.layout.marks.includes('portal') &&
    !sameSquare(tile.at, at) &&
    game.rules.features.has(kind),
  );
}

export function throughPortal(
  game: Game,
  usual: Refusal | undefined,
  { figure, segment }: Arrival,
): Refusal | undefined {
  if (!isBeyondPortal(game, segment)) return usual;
  if (!hasTrait(game, figure, 'follower'))
    return refusal(RULE.portal, 'portal-needs-follower', { figure: figure.kind });
  if (dragonState.of(game).used === 'portal') return refusal(RULE.portal, 'portal-used');
  return isCompleted(game, featureOf(game.state.board, segment.id))
    ? refusal(RULE.portal, 'portal-to-completed', { kind: segment.kind }, { feature: segment.id })
    : undefined;
}

function noteUse(transaction: Transaction, { cause, to }: EventOf<'figure-moved'>): void {
  const segment =
    to.segment === undefined ? undefined : segmentById(transaction.state.board, to.segment);
  if (cause !== 'placed' || !segment || !isBeyondPortal(transaction, segment)) return;
  dragonState.update(transaction, { used: 'portal' });
  const squares = [transaction.state.turn.laid as Square, segment.at];
  transaction.emit({ type: 'portal-used', rule: RULE.portal, squares });
}

/**
 * A separate part with a lower priority, so that the portal's event comes before other reactions to
 * the figure.
 */
export const PORTAL: Expansion = {
  id: 'princess-and-dragon/portal',
  priority: -1,
  cites: [RULE.portal],
  on: { 'figure-moved': noteUse },
};
