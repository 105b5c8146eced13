/** A turn, in order. Expansions attach to these steps and add none. */
export const TURN_STEPS = [
  'between-turns',
  'turn-start',
  'tile',
  'tile-effects',
  'tile-decisions',
  'figure',
  'after-figure',
  'extra-figure',
  'before-scoring',
  'scoring',
  'after-scoring',
  'turn-end',
] as const;

export const STEPS = ['set-up', ...TURN_STEPS, 'final-scoring'] as const;
export type Step = (typeof STEPS)[number];

/** Every step at which the turn can wait for a player, for a move that is open throughout. */
export const ANY_TIME: readonly Step[] = [
  'tile',
  'figure',
  'after-figure',
  'extra-figure',
  'before-scoring',
  'after-scoring',
];

/** The turn passes through these unasked, unless something compulsory holds it there. */
const AUTOMATIC_STEPS: readonly Step[] = [
  'between-turns',
  'turn-start',
  'tile-effects',
  'tile-decisions',
  'scoring',
];

export function isAutomatic(step: Step): boolean {
  return AUTOMATIC_STEPS.includes(step);
}

export function stepAfter(step: Step): Step {
  return STEPS[STEPS.indexOf(step) + 1] as Step;
}

export function comesBefore(a: Step, b: Step): boolean {
  return STEPS.indexOf(a) < STEPS.indexOf(b);
}
