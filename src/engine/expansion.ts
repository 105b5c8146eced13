import type { Board, Feature } from './board.ts';
import type { EventOf, Events, Term } from './events.ts';
import type { MoveKind } from './moves.ts';
import type { Trait } from './names.ts';
import type { Position } from './position.ts';
import type { Adjustments } from './questions.ts';
import type { Refusal } from './refusal.ts';
import type { Game } from './state.ts';
import type { Step } from './steps.ts';
import type { TileLayout } from './tiles.ts';
import type { Transaction } from './transaction.ts';

export interface FigureKind {
  readonly id: string;
  /** How many each player has. */
  readonly count: number;
  readonly traits: readonly Trait[];
  readonly strength: number;
  /** The kinds of feature that it may be placed on. */
  readonly standsOn: readonly string[];
  /** The rule that says where it goes. */
  readonly rule: string;
}

/** A kind of feature that scores. */
export interface FeatureKind {
  readonly id: string;
  /** The rule that scores it on completion, if it can be completed. */
  readonly rule?: string;
  readonly finalRule: string;
  isComplete(board: Board, feature: Feature): boolean;
  terms(board: Board, feature: Feature, final: boolean): Term[];
}

/** Something that happens, or must be done, at a step of the game. */
export interface StepHook {
  readonly step: Step;
  /** Puts it in the order of play that readers see. A hook that only resets state has none. */
  readonly rule?: string;
  /** The variant without which it never comes up. */
  readonly variant?: string;
  /** Runs as the step begins. */
  run?(transaction: Transaction): void;
  /** A compulsory move. While this gives a refusal, the turn cannot leave the step. */
  duty?(game: Game): Refusal | undefined;
  /** The `do` of the one kind of move that is allowed while the duty lasts. */
  readonly demands?: string;
}

export type Reactions = {
  readonly [Type in keyof Events]?: (transaction: Transaction, event: EventOf<Type>) => void;
};

/** All that an expansion, or a part of one, brings to a game. The base game has this shape too. */
export interface Expansion {
  readonly id: string;
  /** Within one step or question, lower goes first; 0 by default. Equals go by id. */
  readonly priority?: number;
  readonly variants?: readonly string[];
  /** Every rule id that its events and refusals can cite. */
  readonly cites: readonly string[];
  readonly tiles?: readonly TileLayout[];
  readonly figures?: readonly FigureKind[];
  readonly features?: readonly FeatureKind[];
  readonly attachments?: readonly StepHook[];
  readonly moves?: readonly MoveKind[];
  readonly adjust?: Adjustments;
  readonly on?: Reactions;
  /** Rules that two expansions share, and rules that apply only when two are played together. */
  readonly parts?: readonly Expansion[];
  /** For a part: it is active only alongside one of these. */
  readonly with?: readonly string[];
  /** Changes the pile, once every expansion has added its tiles. */
  adaptPile?(tiles: readonly TileLayout[]): readonly TileLayout[];
  /** Reads its own part of a mid-game start, once the tiles and figures are down. */
  readPosition?(transaction: Transaction, position: Position): Refusal | undefined;
}

/** Every rule id that an expansion or any of its parts can cite. */
export function citedBy({ cites, parts = [] }: Expansion): string[] {
  return [...cites, ...parts.flatMap((part) => part.cites)];
}
