import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { apply, legalMoves } from '../../../src/engine/apply.ts';
import { drawableTiles, nameTile } from '../../../src/engine/pile.ts';
import { EXPANSIONS } from '../../../src/expansions/index.ts';
import { replay } from '../../../src/records/replay.ts';

export function picker(seed) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  return (items) => items[uniformInt(generator, 0, items.length - 1)];
}

/** By kind first, or the many places for a tile would crowd out the rarer moves. */
export function pickMove(moves, pick) {
  const kind = pick([...new Set(moves.map((move) => move.do))]);
  return pick(moves.filter((move) => move.do === kind));
}

/** Plays a seeded game to its end. */
export function playAtRandom(setup, seed, { onMove = () => {}, choose = pickMove } = {}) {
  const pick = picker(seed);
  const record = { version: 1, players: ['red', 'blue', 'green'], seed, ...setup, moves: [] };
  let { game } = replay(record, EXPANSIONS).stages[0];
  while (!game.state.over) {
    if (record.moves.length > 3000) throw new Error('The game does not end.');
    const { step } = game.state.turn;
    const pile = step === 'tile' ? drawableTiles(game) : [];
    const layout = pile.length > 0 ? pick(pile) : undefined;
    const held = [...game.rules.tiles.values()].filter(
      ({ marks }) => layout && marks.includes('held'),
    );
    const legal = [
      ...legalMoves(game, { tile: layout && nameTile(layout).tile }),
      ...held.flatMap(({ id }) => legalMoves(game, { do: 'place', tile: id })),
    ]
      .map(({ move }) => move)
      .filter((move) => move.do !== 'finish');
    if (legal.length === 0) throw new Error(`Stuck at ${step} after ${record.moves.length} moves.`);
    const move = choose(legal, pick, game);
    const outcome = apply(game, move);
    if (!outcome.ok)
      throw new Error(`${JSON.stringify(move)} is listed, but ${outcome.refusal.reason}.`);
    onMove({ before: game, legal, move, outcome, pick });
    record.moves.push(move);
    game = outcome.game;
  }
  return { record, game };
}

/** Replays a record for two players, for tests that state a right value. */
export function played(record) {
  const { stages, refused } = replay(
    { version: 1, players: ['red', 'blue'], moves: [], ...record },
    EXPANSIONS,
  );
  const events = stages.flatMap(({ moments }) => moments.map(({ event }) => event));
  const game = stages.at(-1)?.game;
  return {
    game,
    state: game?.state,
    refused,
    of: (type) => events.filter((event) => event.type === type),
  };
}

export const EVERY_EXPANSION = EXPANSIONS.map(({ id }) => id);
