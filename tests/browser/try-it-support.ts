import type { Locator, Page } from 'playwright/test';
import { boardIn } from './board-input.ts';
import { expect, hydrated } from './support.ts';

/** An example on its page, at a step counted from 1. */
export async function exampleAt(page: Page, path: string, step = 1) {
  const [language, rulebook, id] = path.split('/');
  await page.goto(`${language}/rules/${rulebook}/#example-${id}`);
  const example = page.locator(`#example-${id}`);
  await hydrated(example);
  for (let at = 1; at < step; at++) await example.locator('[data-action=next]').click();
  return example;
}

export async function startTrying(example: Locator) {
  await example.locator('[data-action=try]').click();
  await expect(boardIn(example)).toBeVisible();
  return boardIn(example);
}

export const tryExample = async (page: Page, path: string, step = 1) =>
  startTrying(await exampleAt(page, path, step));

export const storyOf = (board: Locator) => board.locator(':is(.play-told, .play-news):visible');
export const whyNot = (board: Locator) => board.locator('.play-refusal');
export const spoken = (board: Locator) => board.locator('[aria-live=polite]');
