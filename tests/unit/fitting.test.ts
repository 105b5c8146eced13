import { expect, test } from 'vitest';
import { BASE_TILES } from '../../src/engine/base-game/tiles.ts';
import { RIVER_1_TILES } from '../../src/expansions/river-1/tiles.ts';
import { rotationsThatFit } from '../../src/features/reference/fitting.ts';

const tile = (id) => BASE_TILES.find((layout) => layout.id === id);
const fitting = (tiles, hole) =>
  tiles.filter((layout) => rotationsThatFit(layout, hole).length > 0).map(({ id }) => id);

test('a hole that asks for nothing takes every rotation', () => {
  expect(rotationsThatFit(tile('D'), {})).toEqual([0, 90, 180, 270]);
});

test('a tile is turned clockwise to fit', () => {
  expect(rotationsThatFit(tile('D'), { E: 'city' })).toEqual([90]);
  expect(rotationsThatFit(tile('D'), { N: 'road' })).toEqual([90, 270]);
  expect(rotationsThatFit(tile('D'), { N: 'road', W: 'city' })).toEqual([270]);
});

test('a tile is never mirrored', () => {
  const hole = { N: 'city', E: 'road', S: 'road', W: 'field' };
  expect(fitting(BASE_TILES, hole)).toEqual(['J']);
});

test('a field is an edge to match, not a free side', () => {
  expect(fitting(BASE_TILES, { N: 'field', E: 'field', S: 'field', W: 'field' })).toEqual(['B']);
});

test('only river tiles meet a river', () => {
  expect(fitting(BASE_TILES, { N: 'river' })).toEqual([]);
  expect(fitting(RIVER_1_TILES, { N: 'river', E: 'city', W: 'city' })).toEqual(['river-1/3']);
});
