import { featureOf, segmentById, type Segment } from '../../engine/board.ts';
import type { EventOf } from '../../engine/events.ts';
import { isCompleted } from '../../engine/features.ts';
import { hasTrait } from '../../engine/figures.ts';
import { sameSquare } from '../../engine/geometry.ts';
import { laidTile } from '../../engine/laying.ts';
import type { Play } from '../../engine/play.ts';
import type { Arrival } from '../../engine/questions.ts';
import { refusal, type Refusal } from '../../engine/refusal.ts';
import type { Game } from '../../engine/state.ts';
import { RULE } from './rule-ids.ts';
import { realm } from './state.ts';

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
  if (realm.of(game).used === 'portal') return refusal(RULE.portal, 'portal-used');
  return isCompleted(game, featureOf(game.state.board, segment.id))
    ? refusal(RULE.portal, 'portal-to-completed', { kind: segment.kind }, { feature: segment.id })
    : undefined;
}

export function notePortalUse(play: Play, { cause, to }: EventOf<'figure-moved'>): void {
  if (
    cause === 'placed' &&
    to.segment !== undefined &&
    isBeyondPortal(play, segmentById(play.state.board, to.segment))
  )
    realm.update(play, { used: 'portal' });
}
