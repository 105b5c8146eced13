/** An example keeps its step for a reader who comes back to the page, or changes its language. */
import { stored, type Stored } from '../../common/storage.ts';

function isStep(value: unknown): value is number {
  return Number.isInteger(value);
}

function storedStep(example: string): Stored<number> {
  return stored(`step:${example}`, 1, isStep, 'sessionStorage');
}

function isStillReading(): boolean {
  const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  if (arrival && arrival.type !== 'navigate') return true;
  const from = document.referrer && new URL(document.referrer).pathname;
  const translations = document.querySelectorAll<HTMLAnchorElement>('a[data-language]');
  return [...translations].some(({ pathname }) => pathname === from);
}

export function keepStep(example: string, step: number): void {
  storedStep(example).write(step);
}

/** A new visit starts from the beginning. */
export function stepToOpenAt(example: string): number {
  if (!isStillReading()) storedStep(example).clear();
  return storedStep(example).read() ?? 0;
}
