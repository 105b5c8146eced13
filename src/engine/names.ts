/**
 * The names that rules use, as types, so that a misspelt one does not compile. The base game and
 * each expansion list their own in a `names.ts`, and add that list to `Names`.
 */
import type { NAMES } from './base-game/names.ts';

export interface NameLists {
  /** What a kind of figure is like. Rules ask for these, and never for a figure's name. */
  readonly traits?: readonly string[];
  /** What is printed on tiles: `+name` in the tile notation. Two boxes may share one. */
  readonly marks?: readonly string[];
  /** Where a figure can be. */
  readonly zones?: readonly string[];
  /** Why a move is refused. Each has the message `refusal.<reason>`. */
  readonly reasons?: readonly string[];
  /** Why an event happened. The message is `event.<type>.<cause>`. */
  readonly causes?: readonly string[];
  /** The parts of a score. Each has the messages `term.<name>` and `rate.<name>`. */
  readonly terms?: readonly string[];
}

/** Each box's lists, by its id. An expansion adds its own by declaration merging. */
export interface Names {
  'base-game': typeof NAMES;
}

type NameIn<List extends keyof NameLists> = {
  [Box in keyof Names]: Names[Box] extends Record<List, readonly (infer Name)[]> ? Name : never;
}[keyof Names];

export type Trait = NameIn<'traits'>;
export type Mark = NameIn<'marks'>;
export type Zone = NameIn<'zones'>;
export type Reason = NameIn<'reasons'>;
export type Cause = NameIn<'causes'>;
export type TermName = NameIn<'terms'>;

/** Throws if a name is claimed twice, since the later would silently replace the earlier. */
export function uniqueNames<Box>(
  what: string,
  boxes: readonly (readonly [id: string, box: Box])[],
  namesIn: (box: Box) => readonly string[],
): void {
  const owners = new Map<string, string>();
  for (const [id, box] of boxes)
    for (const name of namesIn(box)) {
      const owner = owners.get(name);
      if (owner) throw new Error(`The ${what} "${name}" is claimed by both ${owner} and ${id}.`);
      owners.set(name, id);
    }
}
