/** Splits a game into the parts that the log heads, and that a correction keeps or asks for again. */
import type { Colour } from '../../engine/state.ts';
import type { ReplayState } from '../../records/replay.ts';

/** The `part` of whatever follows a turn and is none itself, such as an auction. */
export const BETWEEN_TURNS = 99;

export interface PartName {
  /** Counts from 1. What comes between two turns has the number of the first. */
  readonly turn: number;
  /** 0, then 1 for the turn's second tile, and so on; or `BETWEEN_TURNS`. */
  readonly part: number;
  readonly player: Colour;
}

export interface TurnPart extends PartName {
  /** How many moves come before it. */
  readonly start: number;
}

export function compareParts(a: PartName, b: PartName): number {
  return a.turn - b.turn || a.part - b.part;
}

/** In order. The last has no move yet, if the game rests between two parts or is over. */
export function partsOf(stages: readonly ReplayState[]): TurnPart[] {
  const parts: TurnPart[] = [];
  for (const [start, { move, game }] of stages.entries()) {
    const { step, begun, player } = game.state.turn;
    const last = parts.at(-1);
    const isBetween = step === 'between-turns' || step === 'final-scoring';
    const wasBetween = last?.part === BETWEEN_TURNS;
    if (last && move?.do !== 'end' && move?.do !== 'pass' && wasBetween === isBetween) continue;
    const turn = last?.turn ?? 0;
    if (isBetween) parts.push({ turn, part: BETWEEN_TURNS, player, start });
    else if (last && begun && !wasBetween) parts.push({ turn, part: last.part + 1, player, start });
    else parts.push({ turn: turn + 1, part: 0, player, start });
  }
  return parts;
}

/** The part in which the next move falls, after so many. */
export function partAt(parts: readonly TurnPart[], moves: number): TurnPart {
  return parts.findLast(({ start }) => start <= moves) as TurnPart;
}
