/** What the site keeps in the reader's browser. Storage may be blocked, full or corrupt at any time. */

const PREFIX = 'barbican:';

export interface Stored<T> {
  /** Nothing, if there is none, or none that this release can read. */
  read(): T | undefined;
  /** False if the browser would not keep it. */
  write(value: T): boolean;
  clear(): void;
  readonly key: string;
}

/** Nothing, if `action` throws. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Keeps `{"version": 1, "value": …}` under `barbican:<name>`, for good or for this tab alone. */
export function stored<T>(
  name: string,
  version: number,
  isValid: (value: unknown) => value is T,
  area: 'localStorage' | 'sessionStorage' = 'localStorage',
): Stored<T> {
  const key = PREFIX + name;
  return {
    key,
    read: () =>
      attempt(() => {
        const saved = JSON.parse(globalThis[area].getItem(key) ?? '') as {
          version: unknown;
          value: unknown;
        };
        return saved.version === version && isValid(saved.value) ? saved.value : undefined;
      }),
    write: (value) =>
      attempt(() => {
        globalThis[area].setItem(key, JSON.stringify({ version, value }));
        return true;
      }) ?? false,
    clear: () => attempt(() => globalThis[area].removeItem(key)),
  };
}

/** The rest of each stored name that begins with `start`. */
export function storedNames(start: string): string[] {
  return (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice((PREFIX + start).length));
}

/** What is kept under a name, as it stands, whether or not this release can read it. */
export function storedText(name: string): string | undefined {
  return attempt(() => localStorage.getItem(PREFIX + name)) ?? undefined;
}

/** Whether the browser refuses this site its storage. Finding out writes nothing. */
export function isBlocked(): boolean {
  try {
    localStorage.getItem(PREFIX);
    return false;
  } catch {
    return true;
  }
}
