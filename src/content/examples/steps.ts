import {
  narrate,
  termMessage,
  type MessageRef,
  type NarratedEvent,
} from '../../board/narration.ts';
import { emphasiseEvent, emphasiseTerms, type Emphasis } from '../../board/scene/emphasis.ts';
import type { Framing } from '../../board/scene/framing.ts';
import type { Text } from '../../common/messages/translator.ts';
import type { Game } from '../../engine/state.ts';
import type { ReplayState } from '../../records/replay.ts';
import type { ReportError } from '../reader.ts';
import { annotate } from './annotations.ts';
import type { ExampleFields } from './schema.ts';

/** One step of an example, before it is worded and drawn. */
export interface ExampleStep {
  readonly game: Game;
  readonly emphasis: Emphasis;
  /** The engine's sentence, unless the editor has written a `text`. */
  readonly message?: MessageRef;
  readonly text?: Text;
  readonly rule?: string;
  /** Whether it is the engine that cites the rule, and not the editor. */
  readonly cited?: boolean;
  readonly view?: Framing;
  /** How many of the record's moves have been made or begun. */
  readonly moves: number;
}

function stepsOfEvent(
  { event, state, message }: NarratedEvent,
  rules: Game['rules'],
  before: Game,
  example: ExampleFields,
): Omit<ExampleStep, 'moves'>[] {
  const whole = {
    game: { rules, state },
    emphasis: emphasiseEvent(event),
    message,
    rule: event.rule,
    cited: true,
  };
  if (event.type !== 'scored' || example.terms === false) return [whole];
  // The points are not on the track until they have all been counted.
  const counting = { rules, state: { ...state, scores: before.state.scores } };
  const terms = event.terms.map((term) => ({
    game: counting,
    emphasis: emphasiseTerms(event.segment, [term]),
    message: termMessage(term, String(message.values?.['kind'])),
    rule: term.rule ?? event.rule,
    cited: true,
  }));
  return [...terms, whole];
}

/**
 * Every step of an example: its opening, each event, and the editor's annotations between moves.
 */
export function buildSteps(
  stages: readonly ReplayState[],
  example: ExampleFields,
  reportError: ReportError,
): ExampleStep[] {
  const { skip = 0, show = [] } = example;
  const last = stages.length - 1;
  if (skip > last) reportError(['skip'], `There are only ${last} moves to skip.`);
  show.forEach(({ after = last }, index) => {
    if (after < skip || after > last)
      reportError(['show', index, 'after'], `"after" must be from ${skip} to ${last}.`);
  });

  const steps: ExampleStep[] = [];
  for (const [moves, { game, moments }] of stages.entries()) {
    if (moves < skip) continue;
    if (moves === skip) {
      // What a position causes at once, such as an eradication, is shown happening.
      const state = (moves === 0 && moments[0]?.state) || game.state;
      const message: MessageRef = {
        key: 'example.opening',
        values: {
          player: state.turn.player,
          midTurn: state.turn.begun,
          setUp: game.state.turn.step === 'between-turns',
        },
      };
      steps.push({
        game: { rules: game.rules, state },
        emphasis: {},
        message,
        text: example.opening,
        moves,
      });
    }
    if (moves > skip || moves === 0)
      for (const narrated of narrate(moments))
        for (const step of stepsOfEvent(
          narrated,
          game.rules,
          (steps.at(-1) as ExampleStep).game,
          example,
        ))
          steps.push({ ...step, moves });
    show.forEach((annotation, index) => {
      if ((annotation.after ?? last) !== moves) return;
      const step = annotate(game, annotation, (path, message) =>
        reportError(['show', index, ...path], message),
      );
      steps.push({ ...step, moves });
    });
  }
  if ((example.still ?? 1) > steps.length)
    reportError(['still'], `This example has only ${steps.length} steps.`);

  let view = example.view;
  return steps.map((step, index) => {
    const next = steps[index + 1]?.game.state.figures ?? [];
    const leavingGame = next
      .filter(({ place }) => place.zone !== 'hand' && place.zone !== 'board')
      .map(({ id }) => id);
    return {
      ...step,
      view: (view = step.view ?? view),
      emphasis: { ...step.emphasis, leavingGame },
    };
  });
}
