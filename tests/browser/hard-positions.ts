/** The most crowded position for each kind of decision, from games of six with every box. */
import { awaitedDecision } from '../../src/engine/awaited.ts';
import { EVERY_EXPANSION, playAtRandom } from '../unit/support/games.ts';
import { coveringSet } from './covering-set.ts';

export const SIX_WITH_EVERY_BOX = {
  players: ['red', 'blue', 'green', 'yellow', 'black', 'pink'],
  expansions: EVERY_EXPANSION,
};
const SEEDS = [1, 2, 3];
const TILES = 110;

function positionsIn(seed) {
  const positions = [];
  let draws = {};
  const { record } = playAtRandom(SIX_WITH_EVERY_BOX, seed, {
    until: ({ state }) => state.board.tiles.length > TILES,
    onMove({ before, legal, move, outcome }) {
      const { do: about, duty, next } = awaitedDecision(before);
      const decision = [duty && 'must', about, next?.duty && `before ${next.do}`];
      positions.push({
        name: decision.filter(Boolean).join(' '),
        move,
        game: before,
        draws,
        moves: positions.length,
        choices: new Set(legal.map((each) => `${each.do} ${each.figure} ${each.sides}`)).size,
      });
      for (const {
        event: { type, deck, card },
      } of outcome.moments)
        if (type === 'card-drawn') draws = { ...draws, [deck]: [...(draws[deck] ?? []), card] };
    },
  });
  return positions.map((each) => ({ ...each, seed, record }));
}

/** Between them, they ask each decision and make each kind of move. */
export function hardPositions() {
  return coveringSet(SEEDS.flatMap(positionsIn), {
    traitsOf: ({ name, move }) => [name, `makes ${move.do}`],
    costOf: ({ choices }) => 1 + 1 / choices,
  }).map(({ record, moves, draws, ...position }) => ({
    ...position,
    // With no seed, the table lets its reader say which tile is drawn.
    record: { ...record, seed: undefined, draws, moves: record.moves.slice(0, moves) },
  }));
}
