import { stored } from '../../common/storage.ts';

/** The ids of the lessons solved, the latest last. Ids that this release does not know stay in it. */
const store = stored(
  'lessons',
  1,
  (value): value is string[] => Array.isArray(value) && value.every((id) => typeof id === 'string'),
);

const CHANGE = 'lesson-progress';

export function solvedLessons(): string[] {
  return store.read() ?? [];
}

/** Reads afresh, since another tab may have added to the list. False if it could not be kept. */
export function markSolved(ids: readonly string[]): boolean {
  const isKept = store.write([...solvedLessons().filter((id) => !ids.includes(id)), ...ids]);
  dispatchEvent(new Event(CHANGE));
  return isKept;
}

export function resetProgress(): void {
  store.clear();
  dispatchEvent(new Event(CHANGE));
}

/** Calls now, after a change in any tab, and when the page comes back from the browser's history. */
export function watchProgress(show: (solved: readonly string[]) => void): void {
  const update = (): void => show(solvedLessons());
  for (const type of [CHANGE, 'storage', 'pageshow']) addEventListener(type, update);
  update();
}

/** The first unsolved lesson after the one solved last, or else the first of all. */
export function lessonToContinue(
  all: readonly string[],
  solved: readonly string[],
): string | undefined {
  const from = all.indexOf(solved.findLast((id) => all.includes(id)) ?? '') + 1;
  return [...all.slice(from), ...all].find((id) => !solved.includes(id));
}

/** Puts a tick on each link to a solved lesson. */
export function setUpTicks(): void {
  watchProgress((solved) => {
    for (const link of document.querySelectorAll<HTMLElement>('[data-lesson]'))
      link.classList.toggle('solved', solved.includes(link.dataset['lesson'] ?? ''));
  });
}
