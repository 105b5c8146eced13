import type { GameEvent } from './events.ts';
import type { Refusal } from './refusal.ts';
import type { Ruleset } from './ruleset.ts';
import type { Game, State, Turn } from './state.ts';

/** An event, and the state just after it. */
export interface EventWithState {
  readonly event: GameEvent;
  readonly state: State;
}

/** One move being carried out: the latest state, and the events so far. No state is mutated. */
export class Transaction implements Game {
  readonly rules: Ruleset;
  readonly moments: EventWithState[] = [];
  state: State;
  /** Set when a consequence of the move proves impossible, which undoes the whole move. */
  refusal: Refusal | undefined;
  #reactedTo = 0;

  constructor({ rules, state }: Game) {
    this.rules = rules;
    this.state = state;
  }

  update(change: Partial<State>): void {
    this.state = { ...this.state, ...change };
  }

  updateTurn(change: Partial<Turn>): void {
    this.update({ turn: { ...this.state.turn, ...change } });
  }

  emit(event: GameEvent): void {
    this.moments.push({ event, state: this.state });
  }

  /** Finishes the action first, and then lets the expansions react to its events, oldest first. */
  run(action: (transaction: Transaction) => void): void {
    action(this);
    while (this.#reactedTo < this.moments.length) {
      const { event } = this.moments[this.#reactedTo++] as EventWithState;
      for (const { on } of this.rules.parts) {
        const react = on?.[event.type] as
          ((transaction: Transaction, event: GameEvent) => void) | undefined;
        react?.(this, event);
      }
    }
  }
}
