import { tileAt } from '../../engine/board.ts';
import { figuresOnTile, hasTrait } from '../../engine/figures.ts';
import type { Square } from '../../engine/geometry.ts';
import type { Position } from '../../engine/position.ts';
import { firstRefused, refusal, type Refusal } from '../../engine/refusal.ts';
import type { Play } from '../../engine/transaction.ts';
import { isPlagueTile } from './outbreaks.ts';
import { includes, outrankedOutbreaks } from './regions.ts';
import { RULE } from './rule-ids.ts';
import { DELAY, FLEAS, plague } from './state.ts';

export function readPosition(play: Play, position: Position): Refusal | undefined {
  const { outbreaks = [], fleas = [], delay } = position.plague ?? {};
  const { tiles } = play.state.board;
  const plagueTiles = tiles.filter(({ layout }) => isPlagueTile(layout));
  const marked = outbreaks.map(({ at }) => at);
  if (marked.length !== plagueTiles.length || !plagueTiles.every(({ at }) => includes(marked, at)))
    return { ...refusal(RULE.outbreak, 'outbreaks-and-plague-tiles'), path: ['outbreaks'] };

  plague.update(play, {
    delay: outbreaks.length > 0 ? 0 : (delay ?? Math.max(0, DELAY - (tiles.length - 1))),
    outbreaks: outbreaks.map(({ at, eradicated }, index) => ({
      number: index + 1,
      at,
      active: !eradicated,
    })),
  });
  return (
    firstRefused('outbreaks', outbreaks, ({ at, eradicated }) =>
      eradicated ? undefined : checkEmpty(play, at, refusal(RULE.noEntry, 'outbreak-on-tile')),
    ) ??
    firstRefused('fleas', fleas, (at) => addFlea(play, at, position)) ??
    checkRegions(play, position)
  );
}

function checkEmpty(play: Play, at: Square, refused: Refusal): Refusal | undefined {
  const there = figuresOnTile(play.state, at);
  return there.every((figure) => hasTrait(play, figure, 'building')) ? undefined : refused;
}

function addFlea(play: Play, at: Square, { excerpt }: Position): Refusal | undefined {
  const { fleas, outbreaks } = plague.of(play);
  const tile = tileAt(play.state.board, at);
  if (outbreaks.length === 0 && !excerpt) return refusal(RULE.duty, 'no-outbreak-yet');
  if (!tile) return refusal(RULE.target, 'no-tile-there', { x: at[0], y: at[1] });
  if (isPlagueTile(tile.layout)) return refusal(RULE.target, 'flea-on-plague-tile');
  if (includes(fleas, at)) return refusal(RULE.target, 'flea-already-there');
  if (fleas.length === FLEAS) return refusal(RULE.moveFlea, 'too-many-fleas', { count: FLEAS });
  plague.update(play, { fleas: [...fleas, at] });
  return checkEmpty(play, at, refusal(RULE.fleaBars, 'flea-on-tile'));
}

function checkRegions(play: Play, { excerpt }: Position): Refusal | undefined {
  const now = plague.of(play);
  if (now.outbreaks.at(-1)?.active === false && !excerpt)
    return { ...refusal(RULE.eradicate, 'newest-outbreak-eradicated'), path: ['outbreaks'] };
  const [outranked] = outrankedOutbreaks(now);
  return (
    outranked && {
      ...refusal(RULE.merge, 'regions-joined'),
      path: ['outbreaks', outranked.number - 1],
    }
  );
}
