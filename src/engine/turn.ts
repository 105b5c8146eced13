import type { Refusal } from './refusal.ts';
import type { Game } from './state.ts';
import { isAutomatic, stepAfter, type Step } from './steps.ts';
import type { Play } from './transaction.ts';

/** What must be done before the turn can leave its step. */
export function pendingDuty(game: Game): Refusal | undefined {
  for (const attachment of game.rules.attachments.get(game.state.turn.step) ?? []) {
    const duty = attachment.duty?.(game);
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

export function enterStep(play: Play, step: Step): void {
  play.updateTurn({ step });
  for (const { run } of play.rules.attachments.get(step) ?? []) if (run) play.run(run);
}

/** Takes the turn on to a later step, unless a duty stands in the way. */
export function advanceTo(play: Play, step: Step): Refusal | undefined {
  while (play.state.turn.step !== step) {
    const duty = pendingDuty(play);
    if (duty) return duty;
    enterStep(play, stepAfter(play.state.turn.step));
  }
  return undefined;
}

/** Takes the turn on until a player has something to decide. */
export function settle(play: Play): void {
  while (isAutomatic(play.state.turn.step) && !pendingDuty(play))
    enterStep(play, stepAfter(play.state.turn.step));
}
