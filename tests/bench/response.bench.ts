import { PHONE } from '../browser/built-pages.ts';
import { makeMove } from '../browser/board-input.ts';
import { expect, test } from '../browser/support.ts';
import { openRecord } from '../browser/table-support.ts';
import { playAtRandom } from '../unit/support/games.ts';
import { median, report } from './figures.ts';
import { openLichessViewer } from './lichess-viewer.ts';

test.use({ viewport: PHONE });

const SLOWED = 4;
/** Long enough for every animation to end. */
const PAUSE = 900;

/** Slows the page, and times each event of this type until the end of the frame that follows. */
async function timeTaps(page, type) {
  await page.evaluate((eventType) => {
    window.answers = [];
    const time = () => {
      const start = performance.now();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.answers.push(performance.now() - start);
      // The first task after the next frame's callbacks comes once that frame is painted.
      requestAnimationFrame(() => port2.postMessage(null));
    };
    addEventListener(eventType, time, { capture: true });
  }, type);
  const session = await page.context().newCDPSession(page);
  // Slowing a page keeps a core busy, so only the one that is tapped is slowed.
  return async (tap) => {
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWED });
    await tap();
    await page.waitForTimeout(PAUSE);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    return page.evaluate(() => window.answers.splice(0));
  };
}

/** Follows each of our taps with one on lichess's viewer, so that both meet the same machine. */
async function besideLichess(page, browser) {
  const other = await browser.newPage({ viewport: PHONE });
  const viewer = await openLichessViewer(other);
  // It steps as the pointer goes down, and we as it comes up.
  const [timeOurs, timeTheirs] = [
    await timeTaps(page, 'pointerup'),
    await timeTaps(other, 'pointerdown'),
  ];
  const [ours, theirs] = [[], []];
  return {
    async time(act) {
      const taps = await timeOurs(act);
      if (taps.length === 0) return;
      ours.push(taps);
      theirs.push(...(await timeTheirs(viewer.step)));
    },
    async report(what) {
      await other.close();
      expect(ours).not.toEqual([]);
      expect(theirs).toHaveLength(ours.length);
      const yardstick = median(theirs);
      const compare = (name, times) =>
        report(
          `${name}, with the CPU slowed ${SLOWED} times`,
          `${(median(times) / yardstick).toFixed(1)} times a step of lichess's viewer (${median(times).toFixed(0)} ms, the median of ${times.length}, against ${yardstick.toFixed(0)})`,
          '3 times',
        );
      compare(`A tap of ${what}`, ours.flat());
      if (ours.some((taps) => taps.length > 1))
        compare(
          `The slowest tap of ${what}`,
          ours.map((taps) => Math.max(...taps)),
        );
    },
  };
}

test('a step of the largest examples', async ({ page, browser }) => {
  await page.goto('en/rules/plague/#example-8');
  const taps = await besideLichess(page, browser);
  for (const id of ['8', '9', '10']) {
    const example = page.locator(`#example-${id}`);
    await example.scrollIntoViewIfNeeded();
    await expect(example.locator('.player.live')).toBeVisible();
    await page.waitForTimeout(PAUSE);
    const next = example.locator('[data-action=next]');
    while ((await next.getAttribute('aria-disabled')) !== 'true')
      await taps.time(() => next.click());
  }
  await taps.report('a step');
});

test('a move on a full board', async ({ page, browser }) => {
  const { record } = playAtRandom({ expansions: [] }, 1);
  const lastTurns = record.moves
    .flatMap((move, index) => (move.do === 'place' ? [index] : []))
    .at(-8);
  await openRecord(page, { ...record, seed: undefined, moves: record.moves.slice(0, lastTurns) });
  const taps = await besideLichess(page, browser);
  for (const move of record.moves.slice(lastTurns, -1)) await taps.time(() => makeMove(page, move));
  await taps.report('a move');
});
