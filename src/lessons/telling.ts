/** A lesson as one language's readers get it. Build time only. */
import type { Box, Scene } from '../board/scene.ts';
import { content, translator } from '../content/index.ts';
import type { Lesson } from '../content/lessons.ts';
import type { Text } from '../content/model.ts';
import type { Game } from '../engine/state.ts';
import { frameScenes } from '../examples/framing.ts';
import { LOOKS } from '../expansions/looks.ts';
import { beatsOf, say } from '../narration/sentences.ts';
import type { Stage } from '../records/replay.ts';
import { buildScene } from '../scene/build-scene.ts';
import { describePosition } from '../scene/describe.ts';
import { atlasFor } from '../site/sprites.ts';
import type { LessonRecord } from './lesson.ts';

export interface Still {
  readonly scene: Scene;
  readonly view: Box;
  readonly description: readonly string[];
}

export function allLessons(): Lesson[] {
  return content().courses.flatMap(({ lessons }) => lessons);
}

export function courseName(course: string, language: string): string {
  return content().catalogue.expansions[course]?.name[language] ?? course;
}

export function inLanguage({ record }: Lesson, language: string): LessonRecord<string> {
  const { lesson } = record;
  const own = (text: Text): string => text[language] ?? '';
  return {
    ...record,
    lesson: {
      ...lesson,
      title: own(lesson.title),
      text: own(lesson.text),
      task: own(lesson.task),
      success: own(lesson.success),
      hints: lesson.hints.map((hint) => ({ ...hint, say: own(hint.say) })),
      misses: lesson.misses?.map((miss) => ({ ...miss, say: own(miss.say) })),
    },
  };
}

function stillOf({ record }: Lesson, game: Game, language: string): Still {
  const craft = { atlas: atlasFor(record.expansions), looks: LOOKS, t: translator(language) };
  const scene = buildScene(game, craft);
  const [view] = frameScenes([scene], ['all']);
  return { scene, view: view as Box, description: describePosition(game, craft) };
}

export function openingStill(lesson: Lesson, language: string): Still {
  return stillOf(lesson, (lesson.solution[0] as Stage).game, language);
}

/** Before the last scoring, while the figures that matter are still on the board. */
export function solutionStill(lesson: Lesson, language: string): Still {
  const stage = lesson.solution.findLast(({ move }) => !/^(end|finish)$/.test(move?.do ?? ''));
  return stillOf(lesson, (stage as Stage).game, language);
}

export function solutionSteps({ solution }: Lesson, language: string): string[] {
  return solution
    .slice(1)
    .flatMap(({ moments }) => beatsOf(moments))
    .map(({ line }) => say(translator(language), line));
}
