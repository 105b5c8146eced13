import { describe, expect, test } from 'vitest';
import { legalMoves } from '../../src/engine/apply.ts';
import { BASE_TILES } from '../../src/engine/base-game/tiles.ts';
import { HALVES } from '../../src/engine/geometry.ts';
import { turnTile } from '../../src/engine/tiles.ts';
import { EXPANSIONS } from '../../src/expansions/index.ts';
import { played } from './support/games.ts';
import { deploy, END, figure, place, tile } from './support/moves.ts';

describe('tiles', () => {
  test('the base game has 72, in 24 layouts, with 10 coats of arms and 6 monasteries', () => {
    const sum = (count) =>
      BASE_TILES.reduce((all, layout) => all + layout.count * count(layout), 0);
    expect(BASE_TILES).toHaveLength(24);
    expect(sum(() => 1)).toBe(72);
    expect(sum(({ segments }) => segments.flatMap(({ marks }) => marks).length)).toBe(10);
    expect(sum(({ segments }) => segments.filter(({ kind }) => kind === 'monastery').length)).toBe(
      6,
    );
  });

  test('every half-edge of every tile is in one field, unless a city covers it', () => {
    const layouts = [...BASE_TILES, ...EXPANSIONS.flatMap(({ tiles = [] }) => tiles)];
    for (const layout of layouts.filter(({ marks }) => !marks.includes('held'))) {
      const { edges, segments } = turnTile(layout, 90);
      const inFields = segments.flatMap(({ halves }) => halves);
      expect(inFields.toSorted(), layout.id).toEqual(
        HALVES.filter((half) => edges[half[0]] !== 'city').toSorted(),
      );
    }
  });
});

describe('scoring', () => {
  test('a two-tile city is worth 4, and its knight comes home at once', () => {
    const { state, of } = played({ moves: [place('E', 0, -1, 180), deploy('city:S'), END] });
    expect(state.scores).toEqual({ red: 4, blue: 0 });
    expect(of('figure-moved').map(({ cause }) => cause)).toEqual(['placed', 'scored']);
  });

  test('a tile counts once, even with two segments of the road on it', () => {
    const tiles = [tile('W', 0, 0), tile('V', 1, 0), tile('V', 1, 1, 90)];
    const { state } = played({
      position: { tiles },
      moves: [place('V', 0, 1, 180), deploy('road:N'), END],
    });
    expect(state.scores.red).toBe(4);
  });

  test('tied players each score in full, and a minority scores nothing', () => {
    const tiles = [
      tile('E', 0, 0, 90),
      tile('B', 0, 1),
      tile('B', 1, 1),
      tile('B', 2, 1),
      tile('E', 2, 0, 270),
    ];
    const figures = [figure('red', 0, 0, 'city:E'), figure('blue', 2, 0, 'city:W')];
    const game = (more) =>
      played({
        position: { tiles, figures: [...figures, ...more] },
        moves: [place('F', 1, 0), END],
      });
    expect(game([]).state.scores).toEqual({ red: 8, blue: 8 });
    expect(game([figure('blue', 2, 0, 'city:W')]).state.scores).toEqual({ red: 0, blue: 8 });
  });

  test('at the end, a field pays 3 for each completed city, and open features pay less', () => {
    const tiles = [tile('D', 0, 0), tile('E', 0, -1, 180), tile('O', 1, 0, 180), tile('B', 0, 1)];
    const { refused } = played({ position: { tiles } });
    expect(refused).toBeUndefined();
    const figures = [
      figure('red', 0, 0, 'field:EN'),
      figure('blue', 1, 0, 'city:E'),
      figure('green', 0, 1, 'monastery'),
      figure('pink', 0, 0, 'road:E'),
    ];
    const { state, of } = played({
      players: ['red', 'blue', 'green', 'pink'],
      position: { tiles, figures },
      moves: [{ do: 'finish' }],
    });
    expect(state.scores).toEqual({ red: 3, blue: 2, green: 3, pink: 2 });
    expect(of('winners')[0].players).toEqual(['red', 'green']);
  });
});

test.each([
  ['base-game.tile.match', [place('B', 1, 0)]],
  ['base-game.tile.touch', [place('B', 1, 1)]],
  ['base-game.tile.place', [place('D', 0, 0)]],
  ['base-game.tile.discard', [{ do: 'discard', tile: 'B' }]],
  ['base-game.setup.tiles', [place('C', 0, -1), END, place('C', 0, -2)]],
  ['base-game.turn.order', [END]],
  ['base-game.turn.order', [{ do: 'pass' }]],
  ['base-game.turn.order', [place('U', 1, 0), place('U', 2, 0)]],
  ['base-game.turn.order', [place('U', 1, 0), { do: 'spread', at: [0, 0] }]],
  ['base-game.meeple.place', [place('U', 1, 0), { do: 'score' }, deploy('road:E')]],
  ['base-game.meeple.place', [place('U', 1, 0), deploy('city:N', { at: [0, 0] })]],
  [
    'base-game.meeple.free',
    [place('U', 1, 0), deploy('road:E'), END, place('U', -1, 0), deploy('road:W')],
  ],
  ['base-game.end.when', [place('U', 1, 0), { do: 'finish' }]],
  ['base-game.end.when', [{ do: 'finish' }, place('U', 1, 0)]],
])('%s refuses the last of %j', (rule, moves) => {
  expect(played({ moves }).refused).toMatchObject({ move: moves.length - 1, refusal: { rule } });
});

test('a far-off square is not mistaken for a near one', () => {
  expect(played({ moves: [place('U', 0, 0x8000)] }).refused.refusal.reason).toBe('not-touching');
});

test('a straight road fits beside the start tile in six ways', () => {
  const moves = legalMoves(played({}).game, { do: 'place', tile: 'U' }).map(
    ({ move }) => `${move.at} ${move.rotation}`,
  );
  expect(moves.toSorted()).toEqual(['-1,0 0', '-1,0 180', '0,1 0', '0,1 180', '1,0 0', '1,0 180']);
});

test.each([
  [{ tiles: [tile('D', 0, 0), tile('B', 1, 0)] }, 'edges-differ', ['tiles', 1]],
  [{ tiles: [tile('D', 0, 0), tile('B', 5, 5)] }, 'not-touching', ['tiles', 1]],
  [{ tiles: [tile('C', 0, 0), tile('C', 1, 0)] }, 'no-copy-left', ['tiles', 1]],
  [
    { tiles: [tile('D', 0, 0)], figures: [figure('pink', 0, 0, 'city:N')] },
    'player-not-in-game',
    ['figures', 0],
  ],
  [
    { tiles: [tile('D', 0, 0)], figures: Array(8).fill(figure('red', 0, 0, 'city:N')) },
    'no-figure-left',
    ['figures', 7],
  ],
  [
    { tiles: [tile('D', 0, 0), tile('E', 0, -1, 180)], figures: [figure('red', 0, 0, 'city:N')] },
    'figure-on-completed',
    ['figures', 0],
  ],
  [{ tiles: [tile('D', 0, 0)], turn: 'black' }, 'player-not-in-game', ['turn']],
])('an impossible position is refused: %#', (position, reason, path) => {
  expect(played({ position }).refused).toMatchObject({ refusal: { reason, path } });
});
