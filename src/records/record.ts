import type { Move } from '../engine/moves.ts';
import type { Setup } from '../engine/start.ts';

export const RECORD_VERSION = 1;

/** A game, whole or in part. Examples, lessons and saved games are all records. */
export interface GameRecord extends Setup {
  readonly version: typeof RECORD_VERSION;
  readonly expansions?: readonly string[];
  readonly moves: readonly Move[];
}
