import { onSegment, setPlace } from '../../engine/figures.ts';
import { checkSeated, type Position } from '../../engine/position.ts';
import { firstRefused, isRefusal, refusal, type Refusal } from '../../engine/refusal.ts';
import type { Play } from '../../engine/transaction.ts';
import { findSite, noteCorner } from './barn.ts';
import { RULE } from './rule-ids.ts';
import { estate } from './state.ts';
import { ABBEY } from './tiles.ts';

export function readPosition(play: Play, position: Position): Refusal | undefined {
  const { abbeysLaid = [], barns } = position['abbey-and-mayor'] ?? {};
  const abbeys = play.state.board.tiles.filter(({ layout }) => layout.id === ABBEY);
  if (!position.excerpt && abbeys.length > new Set(abbeysLaid).size)
    return { ...refusal(RULE.abbey, 'whose-abbey'), path: ['abbeysLaid'] };
  estate.update(play, { abbeysLaid });
  return (
    firstRefused('abbeysLaid', abbeysLaid, (player) => checkSeated(play, player)) ??
    firstRefused('barns', barns, (barn) => {
      const site = checkSeated(play, barn.player) ?? findSite(play, barn.player, barn);
      if (isRefusal(site)) return site;
      noteCorner(play, site);
      setPlace(play, site.figure.id, onSegment(site.segment.id));
      return undefined;
    })
  );
}
