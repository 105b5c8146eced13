import { legalMoves } from '../../engine/apply.ts';
import type { Judge, Verdict } from '../../play/lesson/judge.ts';
import { stageAfter } from '../../play/lesson/opponent.ts';
import type { Stage } from '../../records/replay.ts';

export interface JudgedPlay {
  readonly stages: readonly Stage[];
  readonly verdict: Verdict;
}

/** The same moves in another order are one play, if all the same things have happened. */
function keyOf(stages: readonly Stage[]): string {
  const { figures, scores, slices, turn } = (stages.at(-1) as Stage).game.state;
  const moves = stages.flatMap(({ move }) => (move?.do === 'score' ? [] : JSON.stringify(move)));
  const events = stages.flatMap(({ moments }) =>
    moments.map(({ event }) => `${event.type} ${event.cause}`),
  );
  const places = figures.map(({ place }) => place.segment ?? place.zone);
  return JSON.stringify([moves.sort(), events.sort(), places, scores, slices, turn.step]);
}

/** Every legal way to play a lesson out from these stages, found only as each is asked for. */
export function* allPlays(
  judge: Judge,
  stages: readonly Stage[],
  seen = new Set<string>(),
): Generator<JudgedPlay> {
  const key = keyOf(stages);
  if (seen.has(key)) return;
  seen.add(key);
  const call = judge.call(stages);
  if (call.is === 'reply') return yield* allPlays(judge, [...stages, ...call.stages], seen);
  if (call.is !== 'playing') return yield { stages, verdict: call };
  const { game } = stages.at(-1) as Stage;
  for (const { move, by } of legalMoves(game, { tile: call.tile })) {
    const stage = by === judge.reader && move.do !== 'finish' && stageAfter(game, move);
    if (stage) yield* allPlays(judge, [...stages, stage], seen);
  }
}

export interface Census {
  readonly plays: number;
  readonly solved: readonly JudgedPlay[];
  /** How many plays each of the lesson's `misses` explains. */
  readonly missed: ReadonlyMap<number, number>;
  /** False if the count stopped at its limit. */
  readonly isWhole: boolean;
}

export function census(judge: Judge, start: Stage, limit = 20_000): Census {
  const solved: JudgedPlay[] = [];
  const missed = new Map<number, number>();
  let plays = 0;
  for (const play of allPlays(judge, [start])) {
    if (plays === limit) return { plays, solved, missed, isWhole: false };
    plays++;
    const { verdict } = play;
    if (verdict.is === 'solved') solved.push(play);
    else missed.set(verdict.miss, (missed.get(verdict.miss) ?? 0) + 1);
  }
  return { plays, solved, missed, isWhole: true };
}
