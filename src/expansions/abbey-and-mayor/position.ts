import { onSegment, setPlace } from '../../engine/figures.ts';
import { checkSeated, type Position } from '../../engine/position.ts';
import { firstRefused, isRefusal, refusal, type Refusal } from '../../engine/refusal.ts';
import type { Transaction } from '../../engine/transaction.ts';
import { findSite, noteCorner } from './barn.ts';
import { RULE } from './names.ts';
import { mayorState } from './state.ts';
import { ABBEY } from './tiles.ts';

export function readPosition(transaction: Transaction, position: Position): Refusal | undefined {
  const { abbeysLaid = [], barns } = position['abbey-and-mayor'] ?? {};
  const abbeys = transaction.state.board.tiles.filter(({ layout }) => layout.id === ABBEY);
  if (!position.excerpt && abbeys.length > new Set(abbeysLaid).size)
    return { ...refusal(RULE.abbey, 'whose-abbey'), path: ['abbeysLaid'] };
  mayorState.update(transaction, { abbeysLaid });
  return (
    firstRefused('abbeysLaid', abbeysLaid, (player) => checkSeated(transaction, player)) ??
    firstRefused('barns', barns, (barn) => {
      const site =
        checkSeated(transaction, barn.player) ?? findSite(transaction, barn.player, barn);
      if (isRefusal(site)) return site;
      noteCorner(transaction, site);
      setPlace(transaction, site.figure.id, onSegment(site.segment.id));
      return undefined;
    })
  );
}
