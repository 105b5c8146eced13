import { hasTrait, setPlace } from '../../engine/figures.ts';
import { DEFAULT_FIGURE, takeFromHand } from '../../engine/placing.ts';
import { checkSeated, type Position } from '../../engine/position.ts';
import { firstRefused, isRefusal, refusal, type Refusal } from '../../engine/refusal.ts';
import type { Play } from '../../engine/transaction.ts';
import { checkFloor } from './building.ts';
import { RULE } from './rule-ids.ts';
import { prisonOf, towers } from './state.ts';

export function readPosition(play: Play, { tower = {} }: Position): Refusal | undefined {
  return (
    firstRefused('floors', tower.floors, (floor) => {
      const refused = checkSeated(play, floor.player) ?? checkFloor(play, floor.player, floor.at);
      towers.update(play, { floors: [...towers.of(play).floors, floor] });
      return refused;
    }) ??
    firstRefused(
      'prisoners',
      tower.prisoners,
      ({ player, figure: kind = DEFAULT_FIGURE, captor }) => {
        const figure =
          checkSeated(play, player) ??
          checkSeated(play, captor) ??
          takeFromHand(play, player, kind);
        if (isRefusal(figure)) return figure;
        if (player === captor) return refusal(RULE.prisoner, 'own-prisoner', { player });
        if (!hasTrait(play, figure, 'follower'))
          return refusal(RULE.capture, 'capture-needs-follower', { figure: kind });
        setPlace(play, figure.id, prisonOf(captor));
        return undefined;
      },
    )
  );
}
