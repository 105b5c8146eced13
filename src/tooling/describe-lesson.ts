import { countPlaythroughs } from '../content/lessons/playthroughs.ts';
import type { Lesson } from '../content/lessons/read.ts';
import { Judge } from '../play/lesson/judge.ts';
import type { ReplayState } from '../records/replay.ts';

const SHOWN_SOLUTIONS = 12;

/** For an editor: how many legal plays a lesson has, which succeed, and what the rest are told. */
export function describeLesson({ file, record: { lesson }, solution }: Lesson): string {
  const judge = new Judge(lesson, solution);
  const { plays, solved, missed, isWhole } = countPlaythroughs(judge, solution[0] as ReplayState);
  const tell = (stages: readonly ReplayState[]): string =>
    stages
      .flatMap(({ move }) => (move ? JSON.stringify(Object.values(move)).slice(1, -1) : []))
      .join('; ')
      .replaceAll('"', '');
  return [
    `${file}: ${solved.length} of ${isWhole ? '' : 'the first '}${plays} legal plays succeed.`,
    ...solved.slice(0, SHOWN_SOLUTIONS).map(({ stages }) => `  ✓ ${tell(stages)}`),
    ...(lesson.misses ?? []).map(
      ({ say }, index) => `  ✗ ${missed.get(index) ?? 0} are told: ${Object.values(say)[0]}`,
    ),
  ].join('\n');
}
