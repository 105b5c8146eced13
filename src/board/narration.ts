import {
  capitalise,
  keyIn,
  type MessageKey,
  type Translate,
  type Values,
} from '../common/messages/translator.ts';
import type { GameEvent, Term } from '../engine/events.ts';
import type { Refusal } from '../engine/refusal.ts';
import type { EventWithState } from '../engine/transaction.ts';

/** A message's key and values, before it is worded in any language. */
export interface MessageRef {
  readonly key: MessageKey;
  readonly values?: Values;
}

export function toSentence(t: Translate, { key, values }: MessageRef): string {
  return capitalise(t(key, values));
}

export function eventMessage(event: GameEvent): MessageRef {
  return {
    key: keyIn('event', event.type, event.cause),
    values: { ...event },
  };
}

/** Given the `kind` of feature, the sentence names it. */
export function termMessage({ name, each, items }: Term, kind = 'none'): MessageRef {
  return {
    key: `term.${name}`,
    values: { kind, each, count: items.length, points: each * items.length },
  };
}

export function refusalMessage({ reason, values }: Refusal): MessageRef {
  return { key: `refusal.${reason}`, values };
}

/** An event that readers are told of, with its message. */
export interface NarratedEvent extends EventWithState {
  readonly message: MessageRef;
}

/** A segment may play as its kind, and be known to readers by another name. */
function ownName({ event, state }: EventWithState): Values {
  const kind = state.board.segments[event.segment ?? -1]?.name;
  return kind ? { kind } : {};
}

/** Leaves out the quiet events. Figures that go home from one scoring share one sentence. */
export function narrate(moments: readonly EventWithState[]): NarratedEvent[] {
  const narration: NarratedEvent[] = [];
  let goingHome = 0;
  for (const moment of moments.filter(({ event }) => !event.quiet)) {
    const { event } = moment;
    goingHome = event.type === 'figure-moved' && event.cause === 'scored' ? goingHome + 1 : 0;
    if (goingHome > 1) narration.pop();
    const { key, values } = eventMessage(event);
    narration.push({
      ...moment,
      message: { key, values: { count: goingHome, ...values, ...ownName(moment) } },
    });
  }
  return narration;
}
