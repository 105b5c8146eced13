import { test } from 'playwright/test';
import { replay } from '../../src/records/replay.ts';
import { playAtRandom } from '../unit/support/games.ts';
import { median, report } from './figures.ts';

test('replaying a 72-tile game', () => {
  const records = [1, 2, 3, 4, 5].map((seed) => playAtRandom({ expansions: [] }, seed).record);
  const times = Array.from({ length: 1000 }, (_each, run) => {
    const start = performance.now();
    replay(records[run % records.length], []);
    return performance.now() - start;
  });
  report('A 72-tile game replays in', `${median(times.slice(500)).toFixed(1)} ms, warm`, '5 ms');
});
