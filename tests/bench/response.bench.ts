import { PHONE } from '../browser/built-pages.ts';
import { makeMove } from '../browser/board-input.ts';
import { expect, test } from '../browser/support.ts';
import { openRecord } from '../browser/table-support.ts';
import { playAtRandom } from '../unit/support/games.ts';
import { median, report } from './figures.ts';

test.use({ viewport: PHONE });

/** Times each click of `act` until the page has been changed, styled and laid out for it. */
async function timeClicks(page, what, rate, act) {
  await page.evaluate(() => {
    window.answers = [];
    const time = () => {
      const start = performance.now();
      // The first task after the next frame's callbacks, which comes once that frame is prepared.
      requestAnimationFrame(() => setTimeout(() => window.answers.push(performance.now() - start)));
    };
    addEventListener('pointerup', time, { capture: true });
  });
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  await act();
  const times = await page.evaluate(() => window.answers);
  report(
    `${what}, with the CPU slowed ${rate} times`,
    `median ${median(times).toFixed(0)} ms, slowest ${Math.max(...times).toFixed(0)} ms, of ${times.length} taps`,
    '50 ms when slowed 4 times',
  );
}

for (const rate of [4, 1]) {
  test(`a step of the largest examples, at 1/${rate} speed`, async ({ page }) => {
    await page.goto('en/rules/plague/#example-8');
    const examples = ['8', '9', '10'].map((id) => page.locator(`#example-${id}`));
    await timeClicks(page, 'A step', rate, async () => {
      for (const example of examples) {
        await example.scrollIntoViewIfNeeded();
        await expect(example.locator('.player.live')).toBeVisible();
        const next = example.locator('[data-action=next]');
        while ((await next.getAttribute('aria-disabled')) !== 'true') {
          await next.click();
          await page.waitForTimeout(900);
        }
      }
    });
  });

  test(`a move on a full board, at 1/${rate} speed`, async ({ page }) => {
    const { record } = playAtRandom({ expansions: [] }, 1);
    const lastTurns = record.moves
      .flatMap((move, index) => (move.do === 'place' ? [index] : []))
      .at(-6);
    await openRecord(page, { ...record, seed: undefined, moves: record.moves.slice(0, lastTurns) });
    await timeClicks(page, 'A move', rate, async () => {
      for (const move of record.moves.slice(lastTurns, -1)) {
        await makeMove(page, move);
        await page.waitForTimeout(900);
      }
    });
  });
}
