import { playsEarning } from '../content/lessons/every-play.ts';
import { distinct, tellMoves, type Playthrough } from '../content/lessons/playthroughs.ts';
import type { Lesson } from '../content/lessons/read.ts';

const SHOWN_SOLUTIONS = 12;

/** For an editor: how many legal plays a lesson has, which succeed, and what the rest are told. */
export function describeLesson({ file, claims }: Lesson, all: readonly Playthrough[]): string {
  const plays = distinct(all);
  const solved = plays.filter(({ verdict }) => verdict.is === 'solved');
  const misses = claims.filter(({ verdict }) => verdict.is === 'missed');
  return [
    `${file}: ${solved.length} of ${plays.length} legal plays succeed.`,
    ...solved.slice(0, SHOWN_SOLUTIONS).map((play) => `  ✓ ${tellMoves(play)}`),
    ...misses.map(
      (miss) => `  ✗ ${playsEarning(plays, miss).length} are told: ${Object.values(miss.say)[0]}`,
    ),
  ].join('\n');
}
