import { closest, distance } from 'fastest-levenshtein';

/** The choice that a mistyped word most likely stands for, if any is near enough. */
export function suggest(word: string, choices: readonly string[]): string | undefined {
  if (choices.length === 0) return undefined;
  const typed = word.trim().toLowerCase().slice(0, 100);
  const best = closest(typed, choices);
  return distance(typed, best) <= Math.max(2, best.length / 3) ? best : undefined;
}
