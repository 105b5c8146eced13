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

/** Plays a seeded game to its end, choosing first a kind of move and then one of that kind. */
export function playAtRandom(setup, seed, onMove = () => {}) {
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
    const kind = pick([...new Set(legal.map((move) => move.do))]);
    const move = pick(legal.filter((each) => each.do === kind));
    const outcome = apply(game, move);
    if (!outcome.ok)
      throw new Error(`${JSON.stringify(move)} is listed, but ${outcome.refusal.reason}.`);
    onMove({ before: game, legal, move, outcome, pick });
    record.moves.push(move);
    game = outcome.game;
  }
  return { record, game };
}

/** Moves that may or may not be legal: the listed ones bent in one field, and a few made up. */
export function strayMoves(game, legal, pick, count) {
  const { board, players } = game.state;
  const SPOTS = [
    'city:N',
    'city:S',
    'road:E',
    'road:W',
    'river:E',
    'field:NW',
    'field:SE',
    'field:ES',
    'monastery',
    'garden',
    'tower',
    'corner:NE',
  ];
  const square = () => pick(board.tiles).at.map((axis) => axis + pick([0, 0, 0, 1, -1]));
  const FIELDS = {
    at: square,
    spot: () => pick(SPOTS),
    rotation: () => pick([0, 90, 180, 270]),
    figure: () => pick([...game.rules.figures.keys()]),
    player: () => pick(players),
    from: () => ({ at: square(), spot: pick(SPOTS) }),
    tile: () => nameTile(pick([...game.rules.tiles.values()])).tile,
  };
  return Array.from({ length: count }, () => {
    const move = pick(legal);
    const field = pick([...Object.keys(move).filter((key) => key in FIELDS), 'all']);
    if (field !== 'all') return { ...move, [field]: FIELDS[field]() };
    const fields = Object.entries(FIELDS).filter(
      ([key]) => key !== 'player' || pick([true, false]),
    );
    const made = {
      do: pick(game.rules.moves).do,
      ...Object.fromEntries(fields.map(([key, make]) => [key, make()])),
    };
    return tidy(made, players[0]);
  });
}

/** Leaves a made-up move only the fields that the record format gives its kind. */
function tidy(move, player) {
  const FIELDS = {
    place: ['tile', 'at', 'rotation'],
    discard: ['tile'],
    deploy: ['at', 'spot', 'figure'],
    infect: ['at', 'spot'],
    spread: ['at'],
    flee: ['from', 'at', 'spot', 'figure'],
    fairy: ['at', 'spot', 'figure'],
    princess: ['at', 'spot', 'player', 'figure'],
    capture: ['at', 'spot', 'player', 'figure'],
    dragon: ['at'],
    build: ['at'],
    exchange: ['figure'],
    ransom: ['player', 'figure'],
    wagon: ['player', 'at', 'spot'],
  };
  const whole = { player, ...move };
  return Object.fromEntries(['do', ...(FIELDS[move.do] ?? [])].map((key) => [key, whole[key]]));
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
