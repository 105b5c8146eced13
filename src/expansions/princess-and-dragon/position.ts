import { tileAt } from '../../engine/board.ts';
import { sameSquare, type Square } from '../../engine/geometry.ts';
import { locate } from '../../engine/placing.ts';
import type { Position } from '../../engine/position.ts';
import { isRefusal, refusal, type Refusal } from '../../engine/refusal.ts';
import type { Play } from '../../engine/transaction.ts';
import { preyOn } from './dragon.ts';
import { findCompanion, join } from './fairy.ts';
import { RULE } from './rule-ids.ts';
import { realm } from './state.ts';

type Part = NonNullable<Position['princess-and-dragon']>;

export function readPosition(play: Play, position: Position): Refusal | undefined {
  const { dragon, fairy } = position['princess-and-dragon'] ?? {};
  const badDragon = position.excerpt && !dragon ? undefined : putDragon(play, dragon);
  if (badDragon) return { ...badDragon, path: ['dragon'] };
  const badFairy = fairy && putFairy(play, fairy, dragon);
  return badFairy && { ...badFairy, path: ['fairy'] };
}

/** A position may show only a corner of the table, so the dragon's volcano need not be in it. */
function putDragon(play: Play, at: Square | undefined): Refusal | undefined {
  const { board } = play.state;
  if (!at) {
    const hasVolcano = board.tiles.some(({ layout }) => layout.marks.includes('volcano'));
    return hasVolcano ? refusal(RULE.volcano, 'volcano-without-dragon') : undefined;
  }
  if (!tileAt(board, at)) return refusal(RULE.step, 'no-tile-there', { x: at[0], y: at[1] });
  realm.update(play, { dragon: at });
  return preyOn(play, at).length > 0 ? refusal(RULE.dragonBars, 'dragon-on-tile') : undefined;
}

function putFairy(
  play: Play,
  fairy: NonNullable<Part['fairy']>,
  dragon?: Square,
): Refusal | undefined {
  if (dragon && sameSquare(dragon, fairy.at)) return refusal(RULE.step, 'fairy-bars-dragon');
  const found = fairy.player ? findCompanion(play, fairy) : locate(play, fairy, RULE.moveFairy);
  if (isRefusal(found)) return found;
  if ('owner' in found) join(play, found);
  else realm.update(play, { fairy: { segment: found.id } });
  return undefined;
}
