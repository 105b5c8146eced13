/** What a move caused, cut down to one line. */
import type { NarratedEvent } from '../board/narration.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Colour } from '../engine/state.ts';

/** What the player did is worth least, since they know it. */
function weightOf(event: GameEvent): number {
  if (event.type === 'winners') return 4;
  if ('card' in event) return 3;
  if (event.type === 'figure-moved') return ['placed', 'scored'].includes(event.cause) ? 0 : 2;
  return event.type === 'tile-laid' || event.type === 'features-joined' ? 0 : 1;
}

/** The first of the events that matter most; of several cards, the last, which is on the board. */
export function headlineOf(narration: readonly NarratedEvent[]): NarratedEvent | undefined {
  const [first] = narration.toSorted((a, b) => weightOf(b.event) - weightOf(a.event));
  return first && 'card' in first.event
    ? narration.findLast(({ event }) => 'card' in event)
    : first;
}

/** The points that each player won or lost, for those who did. */
export function gainsOf(narration: readonly NarratedEvent[]): [Colour, number][] {
  const gains = new Map<Colour, number>();
  for (const { event } of narration)
    if (event.type === 'scored')
      gains.set(event.player, (gains.get(event.player) ?? 0) + event.points);
  return [...gains].filter(([, points]) => points !== 0);
}
