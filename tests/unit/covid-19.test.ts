import { expect, test } from 'vitest';
import { legalMoves } from '../../src/engine/apply.ts';
import { covidState } from '../../src/expansions/covid-19/state.ts';
import { played } from './support/games.ts';
import { deploy, END, figure, place, spot, tile } from './support/moves.ts';

const OUTBREAK = [spot(0, 0, 'city:N'), spot(0, 0, 'field:EN')];
const infect = (x, y, name, from?) => ({ do: 'infect', ...spot(x, y, name), from });

function game({ tiles = [], figures, tokens = [], discards, turn, tests, ...record }) {
  return played({
    expansions: ['covid-19'],
    draws: { tests },
    position: {
      tiles: [tile('covid-19/1', 0, 0), ...tiles],
      figures,
      turn,
      'covid-19': { tokens: [...OUTBREAK, ...tokens], discards },
    },
    ...record,
  });
}

test('the infection may cross to the road, but not over it to the far field', () => {
  const targets = legalMoves(game({ moves: [place('U', 1, 0)] }).game, { do: 'infect' });
  expect(targets.map(({ move }) => move.spot.split(':')[0])).toEqual(['road']);
  expect(game({ moves: [place('U', 1, 0), infect(1, 0, 'field:SE')] }).refused.refusal.rule).toBe(
    'covid-19.spread.adjacent',
  );
});

test('figures draw by seat from the active player, each player’s oldest first', () => {
  const { of } = game({
    tiles: [tile('U', 1, 0)],
    figures: [
      figure('red', 0, 0, 'road:E'),
      figure('blue', 1, 0, 'road:E'),
      figure('blue', 0, 0, 'road:E'),
    ],
    turn: 'blue',
    tests: ['death', 'negative', 'positive'],
    moves: [place('U', 2, 0), infect(0, 0, 'road:E')],
  });
  expect(of('tested').map(({ player, figureId, card }) => [player, figureId, card])).toEqual([
    ['blue', 7, 'death'],
    ['blue', 8, 'negative'],
    ['red', 0, 'positive'],
  ]);
});

test('a test frees a feature in time for this turn’s meeple, which cannot be replaced if it fails', () => {
  const moves = [place('U', 1, 0), infect(0, 0, 'road:E'), deploy('road:E'), deploy('field:SE')];
  const { refused, of } = game({
    figures: [figure('blue', 0, 0, 'road:E')],
    tests: ['positive', 'positive'],
    moves,
  });
  expect(of('tested').map(({ player }) => player)).toEqual(['blue', 'red']);
  expect(refused).toMatchObject({ move: 3, refusal: { reason: 'action-over' } });
});

test('a knight who fails his test does not score the city that he completes', () => {
  const moves = [place('E', 0, -1, 180), infect(0, 0, 'road:E'), deploy('city:S'), END];
  expect(game({ tests: ['positive'], moves }).state.scores.red).toBe(0);
  expect(game({ tests: ['negative'], moves }).state.scores.red).toBe(4);
});

test('the 31st test comes from a fresh pile, and a second death cannot come before', () => {
  const moves = [place('U', 1, 0), infect(0, 0, 'road:E'), deploy('road:E')];
  const spent = game({
    discards: { negative: 20, positive: 9, death: 1 },
    tests: ['death'],
    moves,
  });
  expect(covidState.of(spent.game).deck).toEqual({ negative: 20, positive: 9, death: 0 });
  expect(game({ discards: { death: 1 }, tests: ['death'], moves }).refused).toMatchObject({
    move: 2,
    refusal: { rule: 'covid-19.test.discards' },
  });
});

test('a cured figure has no immunity', () => {
  const { of, refused } = game({
    figures: [figure('blue', 0, 0, 'road:E')],
    tokens: [spot(0, 0, 'road:E'), ...Array(17).fill(spot(0, 0, 'field:EN'))],
    tests: ['positive'],
    moves: [
      place('N', 0, -1, 180),
      infect(0, -1, 'field:NW', spot(0, 0, 'road:E')),
      END,
      place('U', -1, 0),
      infect(0, 0, 'road:E', spot(0, 0, 'field:EN')),
    ],
  });
  expect(refused).toBeUndefined();
  expect(of('tested')).toMatchObject([{ player: 'blue', card: 'positive' }]);
});

test('the seed decides the cards that the record does not, and different seeds differ', () => {
  const cardFor = (seed) =>
    game({ seed, moves: [place('U', 1, 0), infect(0, 0, 'road:E'), deploy('road:E')] }).of(
      'tested',
    )[0].card;
  const cards = Array.from({ length: 300 }, (_each, seed) => cardFor(seed));
  expect(cardFor(17)).toBe(cards[17]);
  const negatives = cards.filter((card) => card === 'negative').length;
  expect(negatives).toBeGreaterThan(170);
  expect(negatives).toBeLessThan(230);
  expect(cards).toContain('death');
});

test('in the advanced variant the Covid tile comes first, and is no turn', () => {
  const advanced = (moves) =>
    played({ expansions: ['covid-19'], variants: ['covid-19/advanced'], moves });
  expect(advanced([place('U', 1, 0)]).refused.refusal.rule).toBe('covid-19.setup.advanced');
  expect(advanced([place('covid-19/1', 1, 0), deploy('road:E')]).refused.move).toBe(1);
  expect(advanced([place('covid-19/1', 1, 0)]).state.turn).toMatchObject({
    player: 'red',
    step: 'tile',
  });
});

test.each([
  [{ tokens: Array(19).fill(spot(0, 0, 'road:E')) }, 'too-many-tokens'],
  [{ tokens: [spot(0, 0, 'monastery')] }, 'no-such-segment'],
  [{ discards: { death: 2 } }, 'card-not-in-deck'],
])('an impossible epidemic is refused: %j', (part, reason) => {
  expect(game(part).refused.refusal).toMatchObject({
    reason,
    path: expect.arrayContaining(['covid-19']),
  });
});
