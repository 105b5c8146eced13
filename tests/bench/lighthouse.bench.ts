import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { chromium } from 'playwright/test';
import { chromiumOnPath } from '../../src/tooling/launch/chromium.js';
import { test } from '../browser/support.ts';
import { report } from './figures.ts';

// Fetched on demand, since nothing else needs its hundred packages.
const LIGHTHOUSE = 'lighthouse@13.8.0';

const METRICS = [
  'first-contentful-paint',
  'largest-contentful-paint',
  'total-blocking-time',
  'cumulative-layout-shift',
];

const RUNS = 3;
const PATHS = [
  'en/',
  'cs/rules/base-game/',
  'fr/rules/covid-19/',
  'cs/rules/plague/',
  'cs/rules/bridges-castles-and-bazaars/',
];

for (const path of PATHS)
  test(`Lighthouse on ${path}`, async ({ baseURL }) => {
    const flags = `--headless --disable-background-networking${process.getuid?.() === 0 ? ' --no-sandbox' : ''}`;
    const args = [
      '--yes',
      LIGHTHOUSE,
      baseURL + path,
      '--quiet',
      '--output=json',
      '--no-enable-error-reporting',
      `--chrome-flags=${flags}`,
    ];
    const env = { ...process.env, CHROME_PATH: chromiumOnPath() ?? chromium.executablePath() };
    const runs = [];
    while (runs.length < RUNS) {
      const { stdout } = await promisify(execFile)('npx', args, { env, maxBuffer: 2 ** 28 });
      runs.push(JSON.parse(stdout));
    }
    const performanceOf = (run) => Math.round(run.categories.performance.score * 100);
    runs.sort((a, b) => performanceOf(a) - performanceOf(b));
    const { categories, audits, environment } = runs[Math.floor(RUNS / 2)];
    const scores = Object.values(categories).map(
      ({ id, score }) => `${id} ${Math.round(score * 100)}`,
    );
    const weak = Object.values(audits).filter(
      ({ id, score, scoreDisplayMode }) =>
        !METRICS.includes(id) && ['binary', 'numeric'].includes(scoreDisplayMode) && score < 0.95,
    );
    report(`Lighthouse, mobile, /${path}`, scores.join(', '), 'accessibility 100, the rest 98');
    console.log(`  that is the middle run; performance was ${runs.map(performanceOf).join(', ')}`);
    console.log(`  the machine's CPU index is ${environment.benchmarkIndex}`);
    for (const id of METRICS) console.log(`  ${id} ${audits[id].displayValue}`);
    for (const { id, displayValue = '' } of weak) console.log(`  ${id} ${displayValue}`);
  });
