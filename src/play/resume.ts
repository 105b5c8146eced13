/** A game that is kept in the browser's history while its reader follows a link. */
import type { GameRecord } from '../records/record.ts';
import type { GameAssets } from './game-assets.ts';
import { Session } from './session.svelte.ts';

export type Played = Pick<GameRecord, 'moves' | 'draws'>;

export function playedIn({ record: { moves, draws } }: Session): Played {
  return { moves, draws };
}

/** Starts afresh if a new release has changed the position, so that the moves no longer fit it. */
export function resumeSession(
  assets: GameAssets,
  start: GameRecord,
  played?: Played,
  options?: ConstructorParameters<typeof Session>[2],
): Session {
  try {
    return new Session(assets, { ...start, ...played }, options);
  } catch {
    return new Session(assets, start, options);
  }
}
