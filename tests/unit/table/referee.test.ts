import { describe, expect, test } from 'vitest';
import { apply } from '../../../src/engine/apply.ts';
import type { Segment } from '../../../src/engine/board.ts';
import type { Square } from '../../../src/engine/geometry.ts';
import type { Position } from '../../../src/engine/position.ts';
import { findSegment } from '../../../src/engine/spots.ts';
import type { TileLayout } from '../../../src/engine/tiles.ts';
import { EXPANSIONS, VIEWS } from '../../../src/expansions/index.ts';
import { breakDown } from '../../../src/features/table/breakdown.ts';
import * as corner from '../../../src/features/table/edit-position.ts';
import {
  toggleToken,
  tokenKinds,
  type TokenKind,
} from '../../../src/features/table/edit-tokens.ts';
import { reportOnFeature } from '../../../src/features/table/feature-report.ts';
import type { GameRecord } from '../../../src/records/record.ts';
import { replay } from '../../../src/records/replay.ts';
import { checkRecord } from '../../../src/records/share-link-reader.ts';
import { FROZEN_GAMES } from '../support/frozen-games.ts';
import { gameOf } from './games.ts';

const EPIDEMICS = ['covid-19', 'plague'];
const recordOf = (position: Position, expansions = EPIDEMICS): GameRecord => ({
  version: 1,
  players: ['red', 'yellow'],
  expansions,
  position,
  moves: [],
});
const boardOf = (position: Position) => gameOf(recordOf(position)).state.board;
const segmentAt = (position: Position, at: Square, spot: string) =>
  findSegment(boardOf(position), { at, spot }) as Segment;
const ask = (position: Position, at: Square, spot: string) =>
  reportOnFeature(gameOf(recordOf(position)), segmentAt(position, at, spot).id);

/** A city of two tiles and a coat of arms, open to the east, with a knight of each player. */
const OPEN: Position = {
  excerpt: true,
  tiles: [
    { tile: 'D', at: [0, 0] },
    { tile: 'M', at: [0, -1], rotation: 180 },
  ],
  figures: [
    { player: 'red', at: [0, 0], spot: 'city:N' },
    { player: 'yellow', at: [0, -1], spot: 'city:S' },
    { player: 'yellow', at: [0, 0], spot: 'field:WN' },
  ],
};
const CLOSED: Position = {
  ...OPEN,
  tiles: [...OPEN.tiles, { tile: 'E', at: [1, -1], rotation: 270 }],
  figures: [...(OPEN.figures ?? []), { player: 'red', at: [1, -1], spot: 'city:W' }],
};

describe('the referee', () => {
  test('gives a tied, unfinished city to both, at both rates', () => {
    expect(ask(OPEN, [0, 0], 'city:N')).toMatchObject({
      complete: false,
      holders: ['red', 'yellow'],
      holdingRule: 'base-game.score.majority',
      now: { rule: 'base-game.score.city', prices: [{ players: ['red', 'yellow'], points: 6 }] },
      atEnd: { rule: 'base-game.end.city', prices: [{ points: 3 }] },
    });
  });

  test('judges a city that is complete and still holds its knights', () => {
    expect(ask(CLOSED, [0, 0], 'city:N')).toMatchObject({
      complete: true,
      standings: [
        { player: 'red', strength: 2 },
        { player: 'yellow', strength: 1 },
      ],
      now: { prices: [{ players: ['red'], points: 8 }] },
      atEnd: undefined,
    });
  });

  test('counts a field at the end only, and prices a road that nobody holds', () => {
    expect(ask(CLOSED, [0, 0], 'field:WN')).toMatchObject({
      now: undefined,
      atEnd: { prices: [{ players: ['yellow'], points: 3 }] },
    });
    expect(ask(CLOSED, [0, 0], 'road:E').now?.prices).toMatchObject([{ players: [], points: 1 }]);
  });

  test('is borne out when the turn ends, whichever expansion is in play', () => {
    for (const { id } of EXPANSIONS) {
      const outcome = apply(gameOf(recordOf(CLOSED, [id])), { do: 'end' });
      expect(outcome.ok && outcome.game.state.scores, id).toEqual({ red: 8, yellow: 0 });
    }
  });

  test('pays a barn by its own rule', () => {
    const barn = { player: 'red', figure: 'barn', at: [0, 0], spot: 'field:WN' } as const;
    const game = gameOf(recordOf({ ...CLOSED, figures: [barn] }, ['abbey-and-mayor']));
    const { atEnd, besides } = reportOnFeature(
      game,
      findSegment(game.state.board, barn)?.id as number,
    );
    expect(atEnd?.prices).toEqual([]);
    expect(besides).toMatchObject([{ event: { player: 'red', points: 4 } }]);
  });

  test('alone may have figures on a completed feature', () => {
    const { refused } = replay(recordOf({ ...CLOSED, excerpt: false }), EXPANSIONS);
    expect(refused?.refusal.reason).toBe('figure-on-completed');
  });
});

describe('laying out a corner', () => {
  const kinds = tokenKinds(VIEWS, EPIDEMICS);
  const kind = (key: string) => kinds.find((each) => each.key === key) as TokenKind;
  const empty = corner.emptyPosition(VIEWS, EPIDEMICS);
  const layout = (id: string) => gameOf(recordOf(empty)).rules.tiles.get(id) as TileLayout;
  const add = (position: Position, id: string, at: Square) =>
    corner.addTile(position, boardOf(position), { layout: layout(id), at, rotation: 0 }, kinds);
  const token = (position: Position, key: string, at: Square, spot: string) =>
    toggleToken(position, boardOf(position), segmentAt(position, at, spot), kind(key), 'red');

  test('turns a new tile until it fits', () => {
    expect(add(add(empty, 'D', [0, 0]), 'E', [0, -1]).tiles[1]?.rotation).toBe(180);
  });

  test('turns and removes figures and tokens with their tile', () => {
    let position = add(empty, 'E', [0, 0]);
    const knight = { player: 'red', figure: 'meeple' } as const;
    position = corner.toggleFigure(
      position,
      boardOf(position),
      segmentAt(position, [0, 0], 'city:N'),
      knight,
      kinds,
    );
    position = token(position, 'tokens', [0, 0], 'city:N');
    position = corner.turnLaidTile(position, boardOf(position), layout('E'), [0, 0]);
    expect(position).toMatchObject({
      tiles: [{ rotation: 90 }],
      figures: [{ spot: 'city:E' }],
      'covid-19': { tokens: [{ spot: 'city:E' }] },
    });
    expect(checkRecord(recordOf(position)).ok).toBe(true);
    expect(corner.removeTile(position, [0, 0])).toEqual({
      ...empty,
      figures: [],
      'covid-19': { tokens: [] },
    });
  });

  test('takes a flea with no outbreak in sight, and takes it off again', () => {
    const position = token(add(empty, 'E', [0, 0]), 'fleas', [0, 0], 'city:N');
    expect(position.plague?.fleas).toEqual([[0, 0]]);
    expect(token(position, 'fleas', [0, 0], 'field:SE').plague?.fleas).toEqual([]);
    expect(corner.removeTile(position, [0, 0]).plague?.fleas).toEqual([]);
  });

  test('brings tokens with the tiles that cause them, and can eradicate an outbreak', () => {
    expect(add(empty, 'covid-19/1', [0, 0])['covid-19']?.tokens).toHaveLength(2);
    const position = add(empty, 'plague/1', [0, 0]);
    const board = boardOf(position);
    const flipped = toggleToken(
      position,
      board,
      board.segments[0] as Segment,
      kind('outbreaks'),
      'red',
    );
    expect(flipped.plague?.outbreaks).toEqual([{ at: [0, 0], eradicated: true }]);
    expect(boardOf(flipped).tiles).toHaveLength(1);
  });

  test('takes any tile of any expansion as its first', () => {
    for (const { id, tiles = [] } of EXPANSIONS) {
      const start = corner.emptyPosition(VIEWS, [id]);
      const { board } = gameOf(recordOf(start, [id])).state;
      for (const tile of tiles) {
        const placement = { layout: tile, at: [0, 0], rotation: 0 } as const;
        const position = corner.addTile(start, board, placement, tokenKinds(VIEWS, [id]));
        expect(replay(recordOf(position, [id]), EXPANSIONS).refused, tile.id).toBeUndefined();
      }
    }
  });
});

test('the final scoring’s rows add up to the scores', () => {
  for (const { record } of FROZEN_GAMES.filter(({ line }) => line === 1)) {
    const { stages } = replay(record, EXPANSIONS);
    expect(breakDown(stages[1]?.moments ?? [])).toBeUndefined();
    const { before = [], rows = [], totals } = breakDown(stages.at(-1)?.moments ?? []) ?? {};
    expect(rows.length).toBeGreaterThan(0);
    const sums = before.map((points, seat) =>
      rows.reduce((sum, row) => sum + (row.points[seat] ?? 0), points),
    );
    expect(sums).toEqual(totals);
    expect(totals).toEqual(Object.values(gameOf(record).state.scores));
  }
});
