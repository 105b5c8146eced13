import type { Refusal } from './refusal.ts';
import type { Game } from './state.ts';
import { isAutomatic, stepAfter, type Step } from './steps.ts';
import { Transaction } from './transaction.ts';

/** What must be done before the turn can leave its step. */
export function pendingDuty(game: Game): Refusal | undefined {
  for (const hook of game.rules.attachments.get(game.state.turn.step) ?? []) {
    const duty = hook.duty?.(game);
    if (duty) return duty;
  }
  return undefined;
}

/** A duty that this kind of move would interrupt. */
export function interruptedDuty(game: Game, move: string): Refusal | undefined {
  for (const { demands = move, duty } of game.rules.attachments.get(game.state.turn.step) ?? []) {
    const pending = demands === move ? undefined : duty?.(game);
    if (pending) return pending;
  }
  return undefined;
}

export function enterStep(transaction: Transaction, step: Step): void {
  transaction.updateTurn({ step });
  for (const { run } of transaction.rules.attachments.get(step) ?? [])
    if (run) transaction.run(run);
}

/** Takes the turn on to a later step, unless a duty stands in the way. */
export function advanceTo(transaction: Transaction, step: Step): Refusal | undefined {
  while (transaction.state.turn.step !== step) {
    const duty = pendingDuty(transaction);
    if (duty) return duty;
    enterStep(transaction, stepAfter(transaction.state.turn.step));
  }
  return undefined;
}

/** Takes the turn on until a player has something to decide. */
export function settle(transaction: Transaction): void {
  while (isAutomatic(transaction.state.turn.step) && !pendingDuty(transaction))
    enterStep(transaction, stepAfter(transaction.state.turn.step));
}

/** What the final scoring would pay if it began now, and the state after it. */
export function previewFinalScoring(game: Game): Pick<Transaction, 'moments' | 'state'> {
  const transaction = new Transaction(game);
  enterStep(transaction, 'final-scoring');
  return transaction;
}
