/** What a page keeps in its entry of the browser's history, to show the same again after Back. */
import { attempt } from './storage.ts';

export interface HistoryState<T> {
  /** Nothing, if this entry has none, or none of this version. */
  read(): T | undefined;
  /** Leaves what other parts of the page keep there. With `pushState`, Back undoes it. */
  write(value: T | undefined, how?: 'pushState' | 'replaceState'): void;
}

export function historyState<T>(name: string, version: number): HistoryState<T> {
  const all = (): Record<string, { version: number; value: T } | undefined> => ({
    ...(history.state as object | null),
  });
  return {
    read: () => (all()[name]?.version === version ? all()[name]?.value : undefined),
    // Safari limits how often the history may change; the next change puts it right.
    write: (value, how = 'replaceState') =>
      attempt(() => history[how]({ ...all(), [name]: { version, value } }, '')),
  };
}
