import { tileAt } from '../../engine/board.ts';
import { sameSquare, type Square } from '../../engine/geometry.ts';
import { locate } from '../../engine/placing.ts';
import type { Position } from '../../engine/position.ts';
import { isRefusal, refusal, type Refusal } from '../../engine/refusal.ts';
import type { Transaction } from '../../engine/transaction.ts';
import { preyOn } from './dragon.ts';
import { findCompanion, join } from './fairy.ts';
import { RULE } from './names.ts';
import { dragonState } from './state.ts';

type Part = NonNullable<Position['princess-and-dragon']>;

export function readPosition(transaction: Transaction, position: Position): Refusal | undefined {
  const { dragon, fairy } = position['princess-and-dragon'] ?? {};
  const badDragon = position.excerpt && !dragon ? undefined : putDragon(transaction, dragon);
  if (badDragon) return { ...badDragon, path: ['dragon'] };
  const badFairy = fairy && putFairy(transaction, fairy, dragon);
  return badFairy && { ...badFairy, path: ['fairy'] };
}

/** A position may show only a part of the table, so the dragon's volcano need not be in it. */
function putDragon(transaction: Transaction, at: Square | undefined): Refusal | undefined {
  const { board } = transaction.state;
  if (!at) {
    const hasVolcano = board.tiles.some(({ layout }) => layout.marks.includes('volcano'));
    return hasVolcano ? refusal(RULE.volcano, 'volcano-without-dragon') : undefined;
  }
  if (!tileAt(board, at)) return refusal(RULE.step, 'no-tile-there', { x: at[0], y: at[1] });
  dragonState.update(transaction, { dragon: at });
  return preyOn(transaction, at).length > 0
    ? refusal(RULE.dragonBars, 'dragon-on-tile')
    : undefined;
}

function putFairy(
  transaction: Transaction,
  fairy: NonNullable<Part['fairy']>,
  dragon?: Square,
): Refusal | undefined {
  if (dragon && sameSquare(dragon, fairy.at)) return refusal(RULE.step, 'fairy-bars-dragon');
  const found = fairy.player
    ? findCompanion(transaction, fairy)
    : locate(transaction, fairy, RULE.moveFairy);
  if (isRefusal(found)) return found;
  if ('owner' in found) join(transaction, found);
  else dragonState.update(transaction, { fairy: { segment: found.id } });
  return undefined;
}
