import { RULE } from './base-game/names.ts';
import type { Effect, Move, MoveKind } from './moves.ts';
import { mayAct } from './placing.ts';
import { isRefusal, refusal, type Refusal } from './refusal.ts';
import type { Colour, Game } from './state.ts';
import { comesBefore, stepAfter } from './steps.ts';
import { Transaction, type EventWithState } from './transaction.ts';
import { advanceTo, enterStep, interruptedDuty, settle } from './turn.ts';

export type Outcome =
  | { readonly ok: true; readonly game: Game; readonly moments: readonly EventWithState[] }
  | { readonly ok: false; readonly refusal: Refusal };

export interface LegalMove {
  readonly move: Move;
  /** Whose choice it is. */
  readonly by: Colour;
}

/** Makes a move, or says which rule forbids it. The game that is passed in stays as it was. */
export function apply(game: Game, move: Move): Outcome {
  const transaction = new Transaction(game);
  const kind = kindOf(game, move);
  const effect: Refusal | Effect = kind
    ? (open(transaction, kind) ?? kind.plan(transaction, move))
    : refusal(RULE.turn, 'move-not-in-game', { move: move.do });
  if (isRefusal(effect)) return { ok: false, refusal: effect };

  if (transaction.state.turn.step === 'tile') transaction.updateTurn({ begun: true });
  transaction.run(effect);
  if (kind?.isAction) enterStep(transaction, stepAfter(transaction.state.turn.step));
  return conclude(transaction);
}

/** Lets the turn run on to the next decision, and reports all that happened. */
export function conclude(transaction: Transaction): Outcome {
  settle(transaction);
  if (transaction.refusal) return { ok: false, refusal: transaction.refusal };
  return {
    ok: true,
    game: { rules: transaction.rules, state: transaction.state },
    moments: transaction.moments,
  };
}

/**
 * Everything that can be done now. Any tile left may be the one drawn, so `only` can narrow the
 * list to one kind of move, or the moves that lay or discard a tile to one tile.
 */
export function legalMoves(game: Game, only: { do?: string; tile?: string } = {}): LegalMove[] {
  return game.rules.moves.flatMap((kind) => {
    const ahead = new Transaction(game);
    if ((only.do && only.do !== kind.do) || open(ahead, kind)) return [];
    return kind
      .candidates(ahead, only.tile)
      .filter((move) => !only.tile || !('tile' in move) || move.tile === only.tile)
      .filter((move) => !isRefusal(kind.plan(ahead, move)) && kindOf(game, move) === kind)
      .map((move) => ({ move, by: kind.by?.(ahead, move) ?? game.state.turn.player }));
  });
}

function kindOf(game: Game, move: Move): MoveKind | undefined {
  const kinds = game.rules.moves.filter((kind) => kind.do === move.do);
  return kinds.find((kind) => kind.claims?.(game, move)) ?? kinds.find((kind) => !kind.claims);
}

/** Takes the turn to the first step at which this kind of move is open. */
function open(transaction: Transaction, kind: MoveKind): Refusal | undefined {
  if (transaction.state.over) return refusal(RULE.gameEnd, 'game-over');
  const now = transaction.state.turn.step;
  const step = kind.steps.find((candidate) => !comesBefore(candidate, now));
  // Only `score` and `end` set off the scoring, so that no other move does it by surprise.
  const skipsScoring = step === 'after-scoring' && comesBefore(now, 'scoring');
  if (!step || skipsScoring) return kind.outOfTime(transaction);
  return (
    advanceTo(transaction, step) ??
    interruptedDuty(transaction, kind.do) ??
    (kind.isAction ? mayAct(transaction) : undefined)
  );
}
