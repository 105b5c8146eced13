/** A correction under way, as plain data that is saved with its game. */
import { COLOURS } from '../../engine/state.ts';
import type { ReplayState } from '../../records/replay.ts';
import { nameOf, partsAfter, type PlayedPart } from './later-turns.ts';
import type { Course } from './saved-game.ts';
import { compareParts, partAt, partsOf, type PartName } from './turn-parts.ts';

export interface Correction {
  /** What taking it back returns to. */
  readonly before: Course;
  /** The part that the reader set out to correct. */
  readonly from: PartName;
  /** The later parts that are not back on the board yet, in order. */
  readonly waiting: readonly PlayedPart[];
  readonly kept: readonly PartName[];
  readonly dropped: readonly PartName[];
}

export function beginCorrection(
  before: Course,
  stages: readonly ReplayState[],
  cursor: number,
): Correction {
  const from = nameOf(partAt(partsOf(stages), cursor));
  return { before, from, waiting: partsAfter(stages, cursor), kept: [], dropped: [] };
}

/** Goes back to `cursor`. A part that waits already stays whole, however much of it was played. */
export function correctFrom(
  correction: Correction,
  stages: readonly ReplayState[],
  cursor: number,
): Correction {
  const { from, waiting, kept } = correction;
  const now = nameOf(partAt(partsOf(stages), cursor));
  const lifted = partsAfter(stages, cursor).filter(
    (part) => !waiting.some((each) => compareParts(each, part) === 0),
  );
  return {
    ...correction,
    from: compareParts(now, from) < 0 ? now : from,
    waiting: [...lifted, ...waiting].sort(compareParts),
    kept: kept.filter((part) => compareParts(part, now) < 0),
  };
}

function isPartName(value: unknown): boolean {
  const { turn, part, player } = (value ?? {}) as PartName;
  return Number.isInteger(turn) && Number.isInteger(part) && COLOURS.includes(player);
}

function isPlayedPart(value: unknown): boolean {
  const { moves } = (value ?? {}) as Partial<PlayedPart>;
  const isMove = (played?: Partial<PlayedPart['moves'][number]>): boolean =>
    typeof played?.move?.do === 'string' &&
    Array.isArray(played.cards) &&
    played.cards.every(Boolean);
  return isPartName(value) && Array.isArray(moves) && moves.every(isMove);
}

/** The shape of all but `before`. */
export function isCorrection({ from, waiting, kept, dropped }: Correction): boolean {
  return (
    [waiting, kept, dropped].every(Array.isArray) &&
    [from, ...kept, ...dropped].every(isPartName) &&
    waiting.every(isPlayedPart)
  );
}
