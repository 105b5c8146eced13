import type { DrawnTile } from '../../engine/moves.ts';
import { COLOURS, type Colour } from '../../engine/state.ts';
import { LIMITS, RECORD_VERSION, type GameRecord, type Picks } from '../../records/record.ts';
import { isCorrection, type Correction } from './correction.ts';

export const SAVE_VERSION = 1;

export type { Picks };

export interface SavedGame {
  /** With the moves that have been undone and can be redone. */
  readonly record: GameRecord;
  /** How many of those moves are on the board. */
  readonly cursor: number;
  readonly picks: Picks;
  /** The tile that the reader has picked and not yet laid. */
  readonly hand?: DrawnTile;
  /** The record's position is being laid out by hand. */
  readonly editing?: boolean;
  readonly correction?: Correction;
  /** It was put aside when the game took another course. */
  readonly isEarlierCourse?: boolean;
  /** In milliseconds since 1970. */
  readonly savedAt: number;
  /** Lets a list show the game without replaying it. `scores` is by seat. */
  readonly glance: {
    readonly scores: readonly number[];
    readonly tiles: number;
    readonly over: boolean;
  };
}

/** One course that a game has taken. */
export type Course = Pick<SavedGame, 'record' | 'cursor' | 'hand' | 'glance'>;

function isListOf(value: unknown, test: (item: unknown) => boolean): value is unknown[] {
  return Array.isArray(value) && value.every(test);
}

const isText = (value: unknown): boolean => typeof value === 'string';

function isCourse(value: unknown): boolean {
  const { record, cursor, hand, glance } = (value ?? {}) as Partial<Course>;
  return (
    (record?.version === 1 || record?.version === RECORD_VERSION) &&
    isListOf(record.players, (player) => COLOURS.includes(player as Colour)) &&
    record.players.length >= 2 &&
    new Set(record.players).size === record.players.length &&
    isListOf(record.expansions ?? [], isText) &&
    isListOf(record.variants ?? [], isText) &&
    isListOf(record.moves, (move) => isText((move as { do?: unknown } | null)?.do)) &&
    record.moves.length <= LIMITS.moves &&
    typeof cursor === 'number' &&
    Number.isInteger(cursor) &&
    cursor >= 0 &&
    cursor <= record.moves.length &&
    (hand === undefined || isText(hand?.tile)) &&
    isListOf(glance?.scores, Number.isFinite) &&
    Number.isInteger(glance.tiles) &&
    typeof glance.over === 'boolean'
  );
}

/** Checks the shape only, with no validation library. The engine judges the moves on opening. */
export function isSavedGame(value: unknown): value is SavedGame {
  const { picks, savedAt, correction } = (value ?? {}) as Partial<SavedGame>;
  return (
    isCourse(value) &&
    typeof picks?.tiles === 'boolean' &&
    typeof picks.cards === 'boolean' &&
    typeof savedAt === 'number' &&
    !Number.isNaN(new Date(savedAt).getTime()) &&
    (correction === undefined || (isCourse(correction?.before) && isCorrection(correction)))
  );
}

/** How many whole turns of `before` are no longer in `after`. */
export function turnsDropped(before: GameRecord, after: GameRecord): number {
  const parting = before.moves.findIndex(
    (move, index) => JSON.stringify(move) !== JSON.stringify(after.moves[index]),
  );
  return parting < 0 ? 0 : before.moves.slice(parting).filter((move) => move.do === 'end').length;
}
