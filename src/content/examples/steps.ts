import { beatsOf, termLine, type Beat, type Line } from '../../board/narration.ts';
import { emphasiseEvent, emphasiseTerms, type Emphasis } from '../../board/scene/emphasis.ts';
import type { Text } from '../../common/messages/translator.ts';
import type { Game } from '../../engine/state.ts';
import type { Stage } from '../../records/replay.ts';
import type { Complain } from '../reader.ts';
import { direct } from './annotations.ts';
import type { Script, View } from './schema.ts';

/** One step of an example, in no language yet and with no art. */
export interface Shot {
  readonly game: Game;
  readonly emphasis: Emphasis;
  /** The engine's sentence, unless the editor has written a `text`. */
  readonly line?: Line;
  readonly text?: Text;
  readonly rule?: string;
  /** Whether it is the engine that cites the rule, and not the editor. */
  readonly cited?: boolean;
  readonly view?: View;
  /** How many of the record's moves have been made or begun. */
  readonly moves: number;
}

function shotsOfBeat(
  { event, state, line }: Beat,
  rules: Game['rules'],
  before: Game,
  script: Script,
): Omit<Shot, 'moves'>[] {
  const whole = {
    game: { rules, state },
    emphasis: emphasiseEvent(event),
    line,
    rule: event.rule,
    cited: true,
  };
  if (event.type !== 'scored' || script.terms === false) return [whole];
  // The points are not on the track until they have all been counted.
  const counting = { rules, state: { ...state, scores: before.state.scores } };
  const terms = event.terms.map((term) => ({
    game: counting,
    emphasis: emphasiseTerms(event.segment, [term]),
    line: termLine(term, String(line.values?.['kind'])),
    rule: term.rule ?? event.rule,
    cited: true,
  }));
  return [...terms, whole];
}

/** Every step of an example: its opening, each event, and the editor's directions between moves. */
export function storyboard(stages: readonly Stage[], script: Script, complain: Complain): Shot[] {
  const { skip = 0, show = [] } = script;
  const last = stages.length - 1;
  if (skip > last) complain(['skip'], `There are only ${last} moves to skip.`);
  show.forEach(({ after = last }, index) => {
    if (after < skip || after > last)
      complain(['show', index, 'after'], `"after" must be from ${skip} to ${last}.`);
  });

  const shots: Shot[] = [];
  for (const [moves, { game, moments }] of stages.entries()) {
    if (moves < skip) continue;
    if (moves === skip) {
      // What a position causes at once, such as an eradication, is shown happening.
      const state = (moves === 0 && moments[0]?.state) || game.state;
      const line = {
        key: 'example.opening',
        values: {
          player: state.turn.player,
          midTurn: state.turn.begun,
          setUp: game.state.turn.step === 'between-turns',
        },
      };
      shots.push({
        game: { rules: game.rules, state },
        emphasis: {},
        line,
        text: script.opening,
        moves,
      });
    }
    if (moves > skip || moves === 0)
      for (const beat of beatsOf(moments))
        for (const shot of shotsOfBeat(beat, game.rules, (shots.at(-1) as Shot).game, script))
          shots.push({ ...shot, moves });
    show.forEach((direction, index) => {
      if ((direction.after ?? last) !== moves) return;
      const shot = direct(game, direction, (path, message) =>
        complain(['show', index, ...path], message),
      );
      shots.push({ ...shot, moves });
    });
  }
  if ((script.still ?? 1) > shots.length)
    complain(['still'], `This example has only ${shots.length} steps.`);

  let view = script.view;
  return shots.map((shot, index) => {
    const next = shots[index + 1]?.game.state.figures ?? [];
    const doomed = next
      .filter(({ place }) => place.zone !== 'hand' && place.zone !== 'board')
      .map(({ id }) => id);
    return { ...shot, view: (view = shot.view ?? view), emphasis: { ...shot.emphasis, doomed } };
  });
}
