import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { COLOURS } from '../../../src/engine/state.ts';
import { recordFile } from '../../../src/features/table/files.ts';
import { picksOf, withPicks } from '../../../src/features/table/picks.ts';
import { strayTile } from '../../../src/features/table/stray-tile.ts';
import { parseRecord } from '../../../src/records/parse.ts';
import { LIMITS } from '../../../src/records/record.ts';
import { parseFragment } from '../../../src/records/share-link-reader.ts';
import { LINK_CHARACTERS, makeFragment } from '../../../src/records/share-link.ts';
import { FROZEN_GAMES } from '../support/frozen-games.ts';
import { picker } from '../support/games.ts';
import { gameOf, wholeGame } from './games.ts';

const FROZEN = readFileSync('tests/fixtures/link-v1.txt', 'utf8').trim();
const packed = (text: string | Buffer) => `#v1.${deflateSync(text).toString('base64url')}`;

async function read(fragment: string) {
  const parsed = await parseFragment(fragment);
  return parsed.ok ? parsed.value : parsed.problems[0]?.code;
}

describe('a share link', () => {
  test.each([1, 2, 3, 4, 5, 6, 7, 8])(
    'holds whole base game %i with room to spare',
    async (seed) => {
      const record = wholeGame(seed, { players: COLOURS.slice(0, 2 + (seed % 5)) });
      const fragment = await makeFragment(record);
      expect(fragment.length).toBeLessThan(1400);
      expect(await read(fragment)).toEqual(record);
    },
  );

  test('gives back any part of a game with any expansions', async () => {
    const pick = picker(1);
    for (const { record: whole } of FROZEN_GAMES.filter(({ line }) => line === 1)) {
      const record = { ...whole, moves: whole.moves.slice(0, pick([...whole.moves.keys()])) };
      // A link leaves out an empty list of expansions or variants.
      expect({ expansions: [], variants: [], ...(await read(await makeFragment(record))) }).toEqual(
        { variants: [], ...record },
      );
    }
  });

  test('leaves an example’s captions behind', async () => {
    const record = { version: 1, players: ['red', 'blue'], moves: [] } as const;
    const example = { ...record, example: { title: 'A title' } };
    expect(await read(await makeFragment(example))).toEqual(record);
  });

  test('and a file carry how tiles and cards are chosen', async () => {
    for (const seed of [undefined, 7]) {
      const record = { version: 2, players: ['red', 'blue'], seed, moves: [] } as const;
      const byHand = seed === undefined;
      expect(picksOf(await read(await makeFragment(record)))).toEqual({
        tiles: byHand,
        cards: byHand,
      });
      for (const picks of [true, false].flatMap((tiles) =>
        [true, false].map((cards) => ({ tiles, cards })),
      )) {
        const shared = withPicks(record, picks);
        expect(picksOf(await read(await makeFragment(shared)))).toEqual(picks);
        expect(picksOf(parseRecord(recordFile(shared)).value)).toEqual(picks);
      }
    }
  });

  test('of version 1 still opens, even with a full stop after it', async () => {
    for (const fragment of [FROZEN, `${FROZEN}).`]) {
      const parsed = await parseFragment(fragment);
      expect(parsed.ok && gameOf(parsed.value).state.scores).toEqual({ red: 6, yellow: 0 });
    }
  });
});

test('tiles may lie apart, but not so far that a screen would show none', () => {
  const upTo = (x: number) => ({ tiles: [0, 1, x].map((each) => ({ tile: 'U', at: [each, 0] })) });
  expect([5, -14, 16, -1000].map((x) => strayTile(upTo(x)))).toEqual([undefined, undefined, 2, 2]);
});

describe('a bad link', () => {
  test('is called damaged wherever it is cut', async () => {
    for (let length = 0; length < FROZEN.length; length++)
      expect(await read(FROZEN.slice(0, length)), `cut at ${length}`).toBe('link-damaged');
  });

  test('never opens as another game when a character is changed', async () => {
    const original = await read(FROZEN);
    const change = fc.tuple(
      fc.integer({ min: 4, max: FROZEN.length - 1 }),
      fc.string({ maxLength: 2 }),
    );
    await fc.assert(
      fc.asyncProperty(change, async ([at, text]) => {
        const found = await read(FROZEN.slice(0, at) + text + FROZEN.slice(at + 1));
        if (found !== 'link-damaged') expect(found).toEqual(original);
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  test('is refused, whatever text, bytes or JSON it holds', async () => {
    const fragment = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.uint8Array().map((bytes) => `#v1.${Buffer.from(bytes).toString('base64url')}`),
      fc.json().map(packed),
      fc.json().map((move) => packed(`{"version":1,"players":["red","blue"],"moves":[${move}]}`)),
    );
    await fc.assert(
      fc.asyncProperty(fragment, async (text) => {
        expect(await read(text)).toBeTypeOf('string');
      }),
      { seed: 1, numRuns: 1000 },
    );
    expect(await read(packed('['.repeat(200_000) + ']'.repeat(200_000)))).toBeTypeOf('string');
  });

  test('names its version or its length', async () => {
    expect(await read('#v2.anything at all')).toBe('link-newer');
    expect(await read(`#v1.${'A'.repeat(LINK_CHARACTERS)}`)).toBe('link-too-long');
  });

  test('stops being unpacked at the limit', async () => {
    const fragment = packed(Buffer.alloc(20_000_000, ' '));
    expect(fragment.length).toBeLessThan(LINK_CHARACTERS);
    const decode = vi.spyOn(TextDecoder.prototype, 'decode');
    expect(await read(fragment)).toBe('link-too-large');
    const unpacked = decode.mock.calls.reduce((sum, [bytes]) => sum + (bytes?.byteLength ?? 0), 0);
    decode.mockRestore();
    expect(unpacked).toBeGreaterThan(0);
    expect(unpacked).toBeLessThanOrEqual(LIMITS.bytes);
  });
});
