import type { Holding, Scene, Slot } from '../../board/view/scene.ts';

/**
 * Scores show if anyone has any, a stock if it changes or is empty, a figure if it is used, and
 * anything else that players hold unless all have as much of it throughout.
 */
export function trimTrays(scenes: readonly Scene[]): Scene[] {
  const all = scenes.flatMap(({ slots }) => slots);
  const anyScore = all.some(({ score }) => score);
  const matters = ({ key, count, score }: Slot): boolean =>
    score !== undefined ||
    all.some((other) => other.key === key && (other.count !== count || count === 0));
  const isIdle = ({ key }: Holding): boolean =>
    key.startsWith('figure-') &&
    scenes.every(({ slots }) => slots.some((slot) => slot.holdings?.some((it) => it.key === key)));
  const hands = all.filter(({ holdings }) => holdings);
  const isEven = ({ key, count }: Holding): boolean =>
    hands.every(({ holdings }) => holdings?.some((it) => it.key === key && it.count === count));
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
      holdings: [...holdings.values()].filter((holding) => !isIdle(holding) && !isEven(holding)),
    };
  };
  return scenes.map((scene) => ({
    ...scene,
    slots: scene.slots.filter(matters).map(withEveryHolding),
  }));
}
