import { expect, test } from 'vitest';
import { drawTile } from '../../../src/features/table/draw.ts';
import { gameOf, wholeGame } from './games.ts';

const start = gameOf({ version: 1, players: ['red', 'blue'], moves: [] });

test('a tile is drawn in proportion to its copies', () => {
  const drawn = Array.from({ length: 7100 }, (_, seed) => drawTile(start, seed)?.tile);
  for (const { id, count } of start.rules.tiles.values()) {
    const expected = 100 * (id === 'D' ? count - 1 : count);
    const found = drawn.filter((tile) => tile === id).length;
    expect(Math.abs(found - expected), id).toBeLessThan(4 * Math.sqrt(expected));
  }
});

test('laying a tile elsewhere does not change the next one', () => {
  for (let seed = 0; seed < 20; seed++) {
    const [east, west] = [1, -1].map((x) =>
      gameOf({
        version: 1,
        players: ['red', 'blue'],
        moves: [{ do: 'place', tile: 'U', at: [x, 0] }, { do: 'end' }],
      }),
    );
    expect(east && drawTile(east, seed)).toBeDefined();
    expect(east && drawTile(east, seed)).toEqual(west && drawTile(west, seed));
  }
});

test('tiles that are held back at first are spread over the rest of the game', () => {
  const turns = Array.from({ length: 20 }, (_, seed) =>
    wholeGame(seed, { expansions: ['plague'] })
      .moves.flatMap((move) => ('tile' in move ? [move.tile] : []))
      .flatMap((tile, turn) => (tile.startsWith('plague/') ? [turn] : [])),
  ).flat();
  expect(turns).toHaveLength(120);
  expect(Math.min(...turns)).toBeGreaterThanOrEqual(17);
  for (const from of [17, 37, 57])
    expect(turns.filter((turn) => turn >= from && turn < from + 20).length).toBeGreaterThan(25);
});
