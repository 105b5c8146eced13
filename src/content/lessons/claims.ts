/** What a lesson's verdicts say that has happened. Only the proofs read it: no page carries it. */
import type { Text } from '../../common/messages/translator.ts';
import { holds } from '../../play/lesson/conditions.ts';
import type { Verdict } from '../../play/lesson/judge.ts';
import type { Condition, LessonFields, LessonRecord } from '../../play/lesson/lesson.ts';
import type { Path } from '../../records/problem.ts';
import type { GameRecord } from '../../records/record.ts';
import type { ReplayState } from '../../records/replay.ts';
import type { ReportError } from '../reader.ts';

interface WrittenVerdict {
  readonly say: Text;
  /** All that `say` states about the play. */
  readonly states: Condition;
  /** The numbers in `say` that are not about the play: a rule's rate, what another move would give. */
  readonly quotes?: readonly number[];
}

/** A lesson as its file has it. */
export type WrittenLesson = GameRecord & {
  readonly lesson: Omit<LessonFields, 'success' | 'misses'> & {
    readonly success: WrittenVerdict;
    readonly misses?: readonly (WrittenVerdict & { readonly when?: Condition })[];
  };
};

export interface Claim extends WrittenVerdict {
  readonly verdict: Verdict;
  /** From the top of the lesson's file. */
  readonly path: Path;
}

export function claimsOf({ lesson: { success, misses = [] } }: WrittenLesson): Claim[] {
  return [
    { ...success, verdict: { is: 'solved' }, path: ['lesson', 'success'] },
    ...misses.map(({ say, states, quotes }, miss): Claim => {
      const path = ['lesson', 'misses', miss];
      return { say, states, quotes, verdict: { is: 'missed', miss }, path };
    }),
  ];
}

export function withoutClaims({ lesson, ...record }: WrittenLesson): LessonRecord {
  const misses = lesson.misses?.map(({ when, say }) => ({ when, say }));
  return { ...record, lesson: { ...lesson, success: lesson.success.say, misses } };
}

/** Those of squares are left out. */
function numbersIn(value: unknown): number[] {
  if (typeof value === 'number') return [value];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, each]) =>
    key === 'at' || key === 'squares' ? [] : numbersIn(each),
  );
}

/** What can be told without playing: that `states` says something, and leaves out no number. */
export function checkClaim(
  { say, states, quotes = [], path }: Claim,
  solution: readonly ReplayState[],
  reportError: ReportError,
): void {
  if (holds(states, solution.slice(0, 1)) && holds(states, solution))
    reportError(
      [...path, 'states'],
      'This holds both before any move and after the solution. Give the facts that "say" states.',
    );
  const known = [...numbersIn(states), ...quotes];
  for (const [language, sentence] of Object.entries(say))
    for (const digits of new Set(sentence.match(/\d+/g)))
      if (!known.includes(Number(digits)))
        reportError(
          [...path, 'say', language],
          `The number ${digits} is in neither "states" nor "quotes".`,
        );
}
