import type { Page } from 'playwright/test';
import type { GameRecord } from '../../src/records/record.ts';
import { makeFragment } from '../../src/records/share-link.ts';
import { violations } from './axe.ts';
import { boardIn } from './board-input.ts';
import { expect } from './support.ts';

/** Red has scored a city of three tiles, and Yellow holds a road of two. */
export const SHORT_GAME: GameRecord = {
  version: 2,
  players: ['red', 'yellow'],
  moves: [
    { do: 'place', tile: 'N', at: [0, -1], rotation: 180 },
    { do: 'deploy', spot: 'city:S' },
    { do: 'end' },
    { do: 'place', tile: 'U', at: [1, 0] },
    { do: 'deploy', spot: 'road:E' },
    { do: 'end' },
    { do: 'place', tile: 'E', at: [1, -1], rotation: 270 },
    { do: 'end' },
  ],
};

export const bar = (page: Page, name: string) => page.locator(`[data-bar=${name}]`);
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const savedGames = (page: Page) => page.locator('.table-saved li');
export const scoresOn = (page: Page) => page.locator('.play-supplies .score');

export const logLine = (page: Page, move: number) =>
  page.locator('.table-log .table-line').nth(move);

export async function pickTile(page: Page, tile: string) {
  await page.locator('[data-action=tiles]').click();
  await page.locator(`[data-pick=${tile}]`).click();
}

export const expectMoves = (page: Page, count: number) =>
  expect(boardIn(page)).toHaveAttribute('data-moves', String(count));

export async function openRecord(page: Page, record: GameRecord, language = 'en') {
  await page.goto(`${language}/play/${await makeFragment(record)}`);
  await expectMoves(page, record.moves.length);
}

export async function expectAccessible(page: Page) {
  expect(await violations(page)).toEqual([]);
  const overflow = () =>
    document.documentElement.scrollWidth - document.documentElement.clientWidth;
  expect(await page.evaluate(overflow)).toBe(0);
}
