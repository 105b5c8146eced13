import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { content } from '../../src/content/index.ts';
import { citableRules } from '../../src/content/load.ts';
import { apply, legalMoves } from '../../src/engine/apply.ts';
import { featureOf } from '../../src/engine/board.ts';
import { isCompleted } from '../../src/engine/features.ts';
import { copiesLeft } from '../../src/engine/pile.ts';
import { total } from '../../src/engine/scoring.ts';
import { COLOURS } from '../../src/engine/state.ts';
import { exposedFigures } from '../../src/expansions/covid-19/infection-tests.ts';
import { covidState, FULL_DECK } from '../../src/expansions/covid-19/state.ts';
import { plagueState } from '../../src/expansions/plague/state.ts';
import { scoreRows } from '../../src/features/reference/player-aid.server.ts';
import { EVERY_EXPANSION, playAtRandom, played } from './support/games.ts';
import { strayMoves } from './support/stray-moves.ts';

const CITABLE = new Set(citableRules());
const IN_SCORING_TABLE = new Set(
  scoreRows(content()).flatMap(({ rule, final, terms }) =>
    terms.map(({ name, each }) => String([rule, final, name, each])),
  ),
);
const LONG = { timeout: 300_000 };

/** Plain throws, since `expect` on every move of every game would take minutes. */
function ensure(holds, what) {
  if (!holds) throw new Error(what);
}

function checkMove({ before, outcome: { game, moments } }) {
  const { figures, board, scores, players } = game.state;
  const events = moments.map(({ event }) => event);
  for (const { rule } of events) ensure(CITABLE.has(rule), `${rule} is not declared`);

  // Figures: the same ones, and each is where its last reported move took it.
  const places = before.state.figures.map(({ place }) => place);
  for (const { type, figureId, from, to } of events.filter(({ type }) => type === 'figure-moved')) {
    ensure(
      JSON.stringify(from) === JSON.stringify(places[figureId]),
      `${type} from the wrong place`,
    );
    places[figureId] = to;
  }
  ensure(figures.length === places.length, 'a figure appeared or vanished');
  figures.forEach(({ place, kind, owner }, id) => {
    const was = before.state.figures[id];
    ensure(kind === was.kind && owner === was.owner, 'a figure changed');
    ensure(JSON.stringify(place) === JSON.stringify(places[id]), 'a figure moved unreported');
    ensure(
      (place.zone === 'board') === Boolean(board.segments[place.segment]),
      'a figure is nowhere',
    );
  });

  for (const player of players) {
    const scored = events.filter((event) => event.type === 'scored' && event.player === player);
    const gained = scored.reduce((sum, { terms }) => sum + total(terms), 0);
    ensure(scores[player] === before.state.scores[player] + gained, 'points came from nowhere');
    ensure(scores[player] >= 0, 'a score is negative');
  }

  for (const { event, state } of moments.filter(({ event }) => event.type === 'scored'))
    for (const { rule = event.rule, name, each } of event.terms) {
      const paid = String([rule, state.over, name, each]);
      ensure(IN_SCORING_TABLE.has(paid), `no example, so no row of the scoring table, has ${paid}`);
    }

  // Tokens and cards.
  const [was, now] = [covidState.of(before), covidState.of(game)];
  const count = (type) => events.filter((event) => event.type === type).length;
  ensure(
    now.tokens.length === was.tokens.length + count('infected') - count('token-lifted'),
    'tokens',
  );
  ensure(now.tokens.length <= 20, 'more than 20 tokens');
  const deck = { ...was.deck };
  for (const { type, card } of events) {
    if (type === 'cards-reshuffled') {
      ensure(
        Object.values(deck).every((left) => left === 0),
        'reshuffled early',
      );
      Object.assign(deck, FULL_DECK);
    }
    if (type === 'tested') ensure(--deck[card] >= 0, `drew a ${card} card that was not there`);
  }
  ensure(JSON.stringify(deck) === JSON.stringify(now.deck), 'cards');
  const exposed = exposedFigures(game).map(({ id }) => id);
  ensure(String(exposed.toSorted()) === String(now.tested.toSorted()), 'someone escaped a test');

  const { fleas } = plagueState.of(game);
  ensure(
    fleas.length ===
      plagueState.of(before).fleas.length + count('flea-placed') - count('flea-lifted'),
    'fleas',
  );
  ensure(fleas.length <= 18 && new Set(fleas.map(String)).size === fleas.length, 'fleas overlap');

  if (count('turn-ended') > 0)
    for (const { place } of figures.filter(({ place }) => place.zone === 'board'))
      ensure(
        !isCompleted(game, featureOf(board, place.segment)),
        'a figure stayed on a completed feature',
      );
}

function checkEnd({ record, game }) {
  const layouts = [...game.rules.tiles.values()].filter(({ marks }) => !marks.includes('held'));
  expect(layouts.filter((layout) => copiesLeft(game, layout) !== 0).map(({ id }) => id)).toEqual(
    [],
  );
  const again = played({ ...record, expansions: record.expansions.toReversed() });
  expect(again.refused).toBeUndefined();
  expect(
    JSON.stringify([
      again.state.figures,
      again.state.scores,
      again.state.slices,
      again.state.random,
    ]),
  ).toBe(
    JSON.stringify([game.state.figures, game.state.scores, game.state.slices, game.state.random]),
  );
  expect(again.state.board.tiles).toEqual(game.state.board.tiles);
}

const setups = fc.record({
  seed: fc.nat(1_000_000),
  seats: fc.integer({ min: 2, max: 6 }),
  hard: fc.boolean(),
});

describe.each([
  [[], []],
  [['covid-19'], ['covid-19/advanced']],
  [
    ['covid-19', 'plague'],
    ['covid-19/advanced', 'plague/latent-fleas-first'],
  ],
  [EVERY_EXPANSION, ['covid-19/advanced']],
])('random games with %j', (expansions, variants) => {
  const forAllGames = (numRuns, check) =>
    fc.assert(
      fc.property(setups, ({ seed, seats, hard }) => {
        check(
          { players: COLOURS.slice(0, seats), expansions, variants: hard ? variants : [] },
          seed,
        );
      }),
      { seed: 2026, numRuns: expansions.length > 2 ? 2 : numRuns, endOnFailure: true },
    );

  test(
    'conserve figures, points, tiles, tokens and cards, and replay to the same state',
    LONG,
    () => {
      forAllGames(8, (setup, seed) => checkEnd(playAtRandom(setup, seed, { onMove: checkMove })));
    },
  );

  test('accept the listed moves, and refuse any move with another effect', LONG, () => {
    const seen = { accepted: 0, refused: 0 };
    forAllGames(2, (setup, seed) =>
      playAtRandom(setup, seed, {
        onMove({ before, legal, pick }) {
          const sample = legal.length <= 40 ? legal : Array.from({ length: 40 }, () => pick(legal));
          for (const move of sample)
            ensure(apply(before, move).ok, `${JSON.stringify(move)} is listed but refused`);
          for (const move of strayMoves(before, legal, pick, 6)) {
            const outcome = apply(before, move);
            seen[outcome.ok ? 'accepted' : 'refused']++;
            if (!outcome.ok)
              ensure(CITABLE.has(outcome.refusal.rule), `${outcome.refusal.rule} is not declared`);
            else
              ensure(
                isListed(before, move, outcome.game),
                `${JSON.stringify(move)} is accepted but not listed`,
              );
          }
        },
      }),
    );
    expect(seen.accepted).toBeGreaterThan(50);
    expect(seen.refused).toBeGreaterThan(500);
  });
});

/** A feature has many spots, so two moves are the same if they lead to the same game. */
function isListed(game, move, after) {
  const essence = ({ state }) => {
    const { figures, slices, turn, discarded, board, over } = state;
    const tokens = covid
      .of({ state })
      .tokens.map((token) => featureOf(board, token).id)
      .sort();
    const last = board.tiles.at(-1);
    const own = { ...slices, 'covid-19': { ...slices['covid-19'], tokens } };
    return JSON.stringify([
      figures,
      own,
      turn,
      discarded,
      over,
      last.layout.id,
      last.at,
      last.rotation,
    ]);
  };
  const wanted = essence(after);
  return legalMoves(game, move).some((listed) => essence(apply(game, listed.move).game) === wanted);
}

const PAIRS = EVERY_EXPANSION.flatMap((a, index) =>
  EVERY_EXPANSION.slice(index + 1).map((b) => [a, b]),
);

test.each(PAIRS)(
  '%s with %s finishes with nothing lost, in either order',
  LONG,
  (...expansions) => {
    checkEnd(playAtRandom({ expansions: expansions.slice(0, 2) }, 7, { onMove: checkMove }));
  },
);

test('a move leaves the game that it was made in untouched', LONG, () => {
  const freeze = (value) => {
    if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
    Object.values(Object.freeze(value)).forEach(freeze);
  };
  const { game } = playAtRandom({ expansions: EVERY_EXPANSION }, 3, {
    onMove: ({ outcome }) => freeze(outcome.game.state),
  });
  expect(structuredClone(game.state).scores).toEqual(game.state.scores);
});
