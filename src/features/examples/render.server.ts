import { say } from '../../board/narration.ts';
import { buildScene } from '../../board/scene/build-scene.ts';
import { describePosition } from '../../board/scene/describe.ts';
import { frameScenes } from '../../board/scene/framing.ts';
import type { Box, LegendEntry, Scene } from '../../board/view/scene.ts';
import { pageAddress } from '../../common/addresses.server.ts';
import type { Translate } from '../../common/messages/translator.ts';
import type { Example } from '../../content/examples/read.ts';
import { content, translator } from '../../content/index.ts';
import { ruleLink } from '../../content/rule-links.ts';
import { atlasFor } from '../../content/sprites.ts';
import { LOOKS } from '../../expansions/looks.ts';
import type { RuleLink } from '../../play/game-assets.ts';
import { keepWhatMatters } from './trim-trays.ts';

/** What a step says. The page holds these, so that they can be read without JavaScript. */
export interface Step {
  readonly text: string;
  readonly rule?: RuleLink;
  readonly refused?: boolean;
}

/** What a step shows. These are fetched when the example is near. */
export interface Frame {
  readonly scene: Scene;
  readonly view: Box;
  readonly description: readonly string[];
}

export interface Film {
  readonly steps: readonly Step[];
  readonly frames: readonly Frame[];
  readonly legend: readonly LegendEntry[];
}

export function framesAddress({ expansion, id }: Example, language: string): string {
  return pageAddress(language, `/rules/${expansion}/examples/${id}.json`);
}

/** An example as one language's readers get it. */
export function filmOf({ shots, record, expansion }: Example, language: string): Film {
  const t = translator(language);
  const craft = { atlas: atlasFor(record.expansions), looks: LOOKS, t };
  const scenes = keepWhatMatters(
    shots.map(({ game, emphasis }) => buildScene(game, craft, emphasis)),
  );
  const views = frameScenes(
    scenes,
    shots.map(({ view }) => view),
  );
  return {
    steps: shots.map(({ text, line, rule, emphasis }) => ({
      text: text?.[language] ?? (line ? say(t, line) : ''),
      rule: rule ? ruleLink(content(), rule, language, t, expansion) : undefined,
      refused: emphasis.refused && true,
    })),
    frames: shots.map(({ game }, index) => ({
      scene: scenes[index] as Scene,
      view: views[index] as Box,
      description: describePosition(game, craft),
    })),
    legend: legendOf(scenes, t),
  };
}

function legendOf(scenes: readonly Scene[], t: Translate): LegendEntry[] {
  const washes = new Map(
    scenes.flatMap((scene) => scene.washes.map((wash) => [wash.name, wash] as const)),
  );
  const markers = new Set(scenes.flatMap((scene) => scene.markers.map(({ is }) => is)));
  const arrows = markers.has('warned') ? (['warned', 'arrow'] as const) : [];
  return [
    ...[...washes.values()].map(({ name, colour, pattern }) => ({
      label: t(`region.${name}`),
      wash: { colour, pattern },
    })),
    ...arrows
      .filter((marker) => markers.has(marker))
      .map((marker) => ({ label: t(`board.legend.${marker}`), marker })),
  ];
}
