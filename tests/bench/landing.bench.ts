import { PHONE } from '../browser/built-pages.ts';
import { recordFrames, shownFrames } from '../browser/first-frames.ts';
import { test } from '../browser/support.ts';
import { report } from './figures.ts';

/** Lighthouse's slow 4G. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 2e5, uploadThroughput: 9e4 };

test.use({ viewport: PHONE });

for (const path of [
  'cs/rules/base-game/#base-game.question.tie',
  'fr/rules/covid-19/#covid-19.with.tower.isolated',
])
  test(`a link to ${path}`, async ({ page, context }) => {
    const session = await context.newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await session.send('Network.emulateNetworkConditions', NETWORK);
    await recordFrames(page);
    await page.goto(path);
    const frames = await shownFrames(page);
    const ofTop = frames.filter(({ isPageTop }) => isPageTop);
    const landed = frames.find(({ top }) => top >= 0 && top < PHONE.height / 2);
    report(
      `A link to /${path}, slowed`,
      `${ofTop.length} frames of the page's top, the rule after ${Math.round(landed.time)} ms`,
      'no frame of the top',
    );
  });
