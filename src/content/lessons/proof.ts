import { findSegment, type Spot } from '../../engine/spots.ts';
import { withDeclines } from '../../play/declines.ts';
import { holds } from '../../play/lesson/conditions.ts';
import { Judge } from '../../play/lesson/judge.ts';
import type { Condition, LessonFields } from '../../play/lesson/lesson.ts';
import type { Path } from '../../records/problem.ts';
import type { ReplayState } from '../../records/replay.ts';
import type { ReportError } from '../reader.ts';
import { checkClaim, type Claim } from './claims.ts';
import { allPlaythroughs } from './playthroughs.ts';

/** Proves a lesson against its solution's stages. Paths begin at the top of its file. */
export function prove(
  lesson: LessonFields<unknown>,
  claims: readonly Claim[],
  stages: readonly ReplayState[],
  isEventType: (type: string) => boolean,
  reportError: ReportError,
): void {
  checkNames(lesson, claims, stages, isEventType, reportError);
  const judge = new Judge(lesson, stages);
  if (!checkSolution(judge, stages, reportError)) return;
  const start = stages.slice(0, 1);
  if (holds(lesson.goal, start))
    reportError(
      ['lesson', 'goal'],
      'Doing nothing reaches this goal. Ask for something to happen.',
    );

  for (const claim of claims) checkClaim(claim, stages, reportError);

  const canMiss = allPlaythroughs(judge, start).some(({ verdict }) => verdict.is === 'missed');
  const { misses = [], legalOnly } = lesson;
  if (canMiss && legalOnly)
    reportError(
      ['lesson', 'legalOnly'],
      'A legal play misses the goal, so this is not "legalOnly".',
    );
  if (!canMiss && !legalOnly)
    reportError(
      ['lesson', 'goal'],
      'Every legal play reaches this goal. If the lesson is only about what is legal, say "legalOnly: true".',
    );
  if (
    canMiss &&
    !legalOnly &&
    misses.findIndex(({ when }) => !when) !== Math.max(0, misses.length - 1)
  )
    reportError(
      ['lesson', 'misses'],
      'The last of the "misses", and no other, must have no "when": it explains every other miss.',
    );
}

function checkSolution(
  judge: Judge,
  written: readonly ReplayState[],
  reportError: ReportError,
): boolean {
  const stages = withDeclines(written);
  /** The place in the file of the first move from this one on that is written there. */
  const writtenFrom = (made: number): number =>
    stages.slice(1, made + 1).filter(({ move }) => written.some((each) => each.move === move))
      .length;
  const fail = (path: Path, message: string): false => {
    reportError(path, message);
    return false;
  };
  for (let made = 0; ;) {
    const nextAction = judge.nextAction(stages.slice(0, made + 1));
    const next = stages[made + 1]?.move;
    if (nextAction.is === 'missed')
      return fail(['lesson', 'goal'], 'The solution misses this goal.');
    if (nextAction.is === 'solved')
      return !next || fail(['moves', writtenFrom(made)], 'The lesson is over before this move.');
    if (nextAction.is === 'playing' && next && 'tile' in next && next.tile !== nextAction.tile)
      return fail(
        ['moves', writtenFrom(made)],
        `The reader is dealt "${nextAction.tile}" here, not "${next.tile}".`,
      );
    made += nextAction.is === 'reply' ? nextAction.stages.length : 1;
    if (made >= stages.length)
      return fail(['moves'], 'The solution stops before the lesson is judged.');
  }
}

/** A misspelt event or place would never match, and so would pass a `never` unnoticed. */
function checkNames(
  { goal, misses = [], hints }: LessonFields<unknown>,
  claims: readonly Claim[],
  stages: readonly ReplayState[],
  isEventType: (type: string) => boolean,
  reportError: ReportError,
): void {
  const checkSpot = (spot: Spot | undefined, path: Path, stage = stages.at(-1)): void => {
    if (spot && stage && !findSegment(stage.game.state.board, spot))
      reportError(path, `There is no "${spot.spot}" at [${spot.at.join(', ')}].`);
  };
  const check = (condition: Condition | undefined, path: Path): void => {
    if (!condition) return;
    for (const key of ['events', 'never'] as const)
      condition[key]?.forEach(({ type, on }, index) => {
        if (!isEventType(type)) reportError([...path, key, index], `There is no event "${type}".`);
        checkSpot(on, [...path, key, index]);
      });
    condition.figures?.forEach(({ on }, index) => checkSpot(on, [...path, 'figures', index]));
    for (const key of ['leads', 'complete', 'open', 'joined'] as const)
      condition[key]?.forEach((spot, index) => checkSpot(spot, [...path, key, index]));
    condition.any?.forEach((each, index) => check(each, [...path, 'any', index]));
    check(condition.not, [...path, 'not']);
  };
  check(goal, ['lesson', 'goal']);
  misses.forEach(({ when }, index) => check(when, ['lesson', 'misses', index, 'when']));
  for (const { states, path } of claims) check(states, [...path, 'states']);
  hints.forEach(({ features = [] }, index) => {
    for (const spot of features) checkSpot(spot, ['lesson', 'hints', index, 'features'], stages[0]);
  });
}
