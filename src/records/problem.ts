/** What is wrong with a file. Its sentence is the message `problem.<code>`. */
export interface Problem {
  readonly code: string;
  readonly values?: Readonly<Record<string, string | number | readonly string[]>>;
  /** Counted from 1. */
  readonly line: number;
  /** What the writer probably meant. */
  readonly suggestion?: string;
}

export type Path = readonly PropertyKey[];

export type Parsed<T> =
  | { readonly ok: true; readonly value: T; lineOf(path: Path): number }
  | { readonly ok: false; readonly problems: readonly Problem[] };

export function failure(code: string, line: number, values?: Problem['values']): Parsed<never> {
  return { ok: false, problems: [{ code, line, values }] };
}
