import type { Box, Holding, LegendEntry, Scene, Slot } from '../board/scene.ts';
import type { Example } from '../content/examples.ts';
import { content, translator } from '../content/index.ts';
import { LOOKS } from '../expansions/looks.ts';
import type { Translate } from '../i18n/translator.ts';
import { say } from '../narration/sentences.ts';
import { buildScene } from '../scene/build-scene.ts';
import { describePosition } from '../scene/describe.ts';
import { pageAddress } from '../site/addresses.ts';
import { ruleLink, type RuleLink } from '../site/rule-links.ts';
import { atlasFor } from '../site/sprites.ts';
import { frameScenes } from './framing.ts';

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

/** Scores show if anyone has any, a stock if it changes or is empty, a figure if it is used. */
function keepWhatMatters(scenes: readonly Scene[]): Scene[] {
  const all = scenes.flatMap(({ slots }) => slots);
  const anyScore = all.some(({ score }) => score);
  const matters = ({ key, count, colour }: Slot): boolean =>
    Boolean(colour) ||
    all.some((other) => other.key === key && (other.count !== count || count === 0));
  const isIdle = ({ key }: Holding): boolean =>
    key.startsWith('figure-') &&
    scenes.every(({ slots }) => slots.some((slot) => slot.holdings?.some((it) => it.key === key)));
  // A holding keeps its place while it is empty, so that the tray never reflows.
  const withEveryHolding = (slot: Slot): Slot => {
    const ever = all.filter(({ key }) => key === slot.key).flatMap(({ holdings = [] }) => holdings);
    const empty = ever.map((holding) => ({ ...holding, count: 0, label: '' }));
    const holdings = new Map(
      [...empty, ...(slot.holdings ?? [])].map((holding) => [holding.key, holding]),
    );
    return {
      ...slot,
      score: anyScore ? slot.score : undefined,
      holdings: [...holdings.values()].filter((holding) => !isIdle(holding)),
    };
  };
  return scenes.map((scene) => ({
    ...scene,
    slots: scene.slots.filter(matters).map(withEveryHolding),
  }));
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
