import { expect, test } from 'vitest';
import { OpenGame } from '../../../src/features/table/open-game.svelte.ts';
import { PositionEditor } from '../../../src/features/table/position-editor.svelte.ts';
import { assetsFor } from '../play/assets.ts';
import { editorsOf } from './editors.ts';

test('goods and prisoners are set in a position, as far as the engine allows', async () => {
  const expansions = ['tower', 'traders-and-builders'];
  const position = { excerpt: true, tiles: [{ tile: 'U', at: [0, 0] }] };
  const assets = { ...(await assetsFor('en', expansions)), editors: editorsOf(expansions) };
  const open = new OpenGame(assets, {
    record: { version: 2, players: ['red', 'blue'], expansions, position, moves: [] },
    cursor: 0,
    picks: { tiles: true, cards: true },
    editing: true,
  });
  const editor = new PositionEditor(open);
  const counter = (piece: string) => editor.counters.find((each) => each.piece === piece);
  editor.setCount(counter('goods-wine'), 2);
  editor.setCount(counter('meeple'), 3);
  editor.setCount(counter('meeple'), 1);
  expect(open.position).toMatchObject({
    'traders-and-builders': { goods: { red: { wine: 2 } } },
    tower: { prisoners: [{ player: 'blue', captor: 'red' }] },
  });

  editor.setCount(counter('goods-wine'), 10);
  expect(open.session.refused.refusal.reason).toBe('too-many-goods');
  expect([counter('goods-wine').count, counter('meeple').count]).toEqual([2, 1]);
});
