import type { Move } from '../engine/moves.ts';
import type { Setup } from '../engine/start.ts';

export const RECORD_VERSION = 2;

/** A game, whole or in part. Examples, lessons and saved games are all records. */
export interface GameRecord extends Setup {
  /** `migrate` brings an older one up to date. */
  readonly version: 1 | typeof RECORD_VERSION;
  /** The ids of boxes, or of single components. */
  readonly expansions?: readonly string[];
  readonly moves: readonly Move[];
}

/** Whether the reader says what was drawn, as at a real table, or leaves it to the seed. */
export interface Picks {
  readonly tiles: boolean;
  readonly cards: boolean;
}

/** A record as the table passes it on. Without `picks`, all is dealt if there is a seed. */
export interface SharedRecord extends GameRecord {
  readonly picks?: Picks;
}

/** Only what belongs to the game: an example's captions or a lesson's goal stay behind. */
export function bareRecord(record: GameRecord): GameRecord {
  const { version, players, expansions, variants, seed, draws, position, moves } = record;
  const hasDraws = Object.values(draws ?? {}).some((cards) => cards?.length);
  return {
    version,
    players,
    ...(expansions?.length ? { expansions } : {}),
    ...(variants?.length ? { variants } : {}),
    ...(seed === undefined ? {} : { seed }),
    ...(hasDraws ? { draws } : {}),
    ...(position ? { position } : {}),
    moves,
  };
}

/** Each is several times what the longest real game needs. */
export const LIMITS = {
  bytes: 500_000,
  nesting: 32,
  aliases: 1000,
  /** Of any list or map, whatever its key. */
  entries: 10_000,
  moves: 5000,
  tiles: 500,
} as const;
