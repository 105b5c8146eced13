import type { Text } from '../../common/messages/translator.ts';
import type { Square } from '../../engine/geometry.ts';
import type { Spot } from '../../engine/spots.ts';
import type { Colour } from '../../engine/state.ts';
import type { GameRecord } from '../../records/record.ts';

/** Exactly so many, or within these bounds. */
export type Amount = number | { readonly min?: number; readonly max?: number };
export type Amounts = Readonly<Partial<Record<Colour, Amount>>>;

/** Something's place: on the feature that a spot names, or on a square's tile. */
export interface Where {
  readonly on?: Spot;
  readonly at?: Square;
}

/** An event, by as many of its fields as matter. */
export interface EventPattern extends Where {
  readonly type: string;
  /** At least once, by default. */
  readonly times?: Amount;
  readonly [field: string]: unknown;
}

export interface FigurePattern extends Where {
  readonly player?: Colour;
  readonly figure?: string;
  /** `board`, by default. */
  readonly zone?: string;
  /** At least one, by default. */
  readonly count?: Amount;
}

/** It holds if all its parts do. docs/lessons.md explains each. */
export interface Condition {
  readonly events?: readonly EventPattern[];
  readonly never?: readonly EventPattern[];
  readonly gained?: Amounts;
  readonly supply?: Amounts;
  readonly figures?: readonly FigurePattern[];
  readonly leads?: readonly (Spot & { readonly players: readonly Colour[] })[];
  readonly complete?: readonly Spot[];
  readonly open?: readonly Spot[];
  readonly joined?: readonly Spot[];
  readonly final?: Amounts;
  readonly winners?: readonly Colour[];
  readonly any?: readonly Condition[];
  readonly not?: Condition;
}

/** The part of a lesson that the judge reads. */
export interface Exercise {
  /** Dealt to the reader, one after another. */
  readonly tiles: readonly string[];
  /** A kind of move that brings the verdict at once, when the last tile is down. */
  readonly after?: string;
  readonly goal: Condition;
  /** The first whose condition holds explains a miss. */
  readonly misses?: readonly { readonly when?: Condition }[];
}

export interface Hint<Words = Text> {
  readonly say: Words;
  readonly squares?: readonly Square[];
  readonly features?: readonly Spot[];
}

/** A record's `lesson`: in every language, or with `string` for `Words` in one. */
export interface LessonFields<Words = Text> extends Exercise {
  readonly title: Words;
  readonly text: Words;
  readonly task: Words;
  readonly rules: readonly string[];
  readonly hints: readonly Hint<Words>[];
  readonly success: Words;
  readonly misses?: readonly { readonly when?: Condition; readonly say: Words }[];
  /** Every legal play succeeds: the lesson is about what is legal. */
  readonly legalOnly?: boolean;
  readonly puzzle?: boolean;
}

/** Its `moves` are the solution. */
export type LessonRecord<Words = Text> = GameRecord & { readonly lesson: LessonFields<Words> };
