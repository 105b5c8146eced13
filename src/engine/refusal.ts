import type { SegmentId } from './board.ts';
import type { Side, Square } from './geometry.ts';
import type { Reason } from './names.ts';

/** Why a move or a position is not allowed. */
export interface Refusal {
  /** The id of the rule that it breaks. */
  readonly rule: string;
  /** Names the sentence that explains it. */
  readonly reason: Reason;
  /** What that sentence needs: colours, kinds and counts, never prose. */
  readonly values?: Readonly<Record<string, string | number>>;
  readonly blame?: Blame;
  /** For a set-up or a position: the keys that lead to the faulty entry. */
  readonly path?: readonly (string | number)[];
}

/** What on the board stands in the way. */
export interface Blame {
  readonly edge?: { readonly at: Square; readonly side: Side };
  readonly squares?: readonly Square[];
  /** The `squares` are not in the way: they are where the player may play instead. */
  readonly allowed?: boolean;
  /** The fault lies with what the move takes `from`, wherever it would go. */
  readonly source?: boolean;
  /** The whole feature that this segment belongs to. */
  readonly feature?: SegmentId;
  readonly figures?: readonly number[];
}

export function refusal(
  rule: string,
  reason: Reason,
  values?: Refusal['values'],
  blame?: Blame,
): Refusal {
  return { rule, reason, values, blame };
}

export function isRefusal(result: object): result is Refusal {
  return 'reason' in result;
}

/** Checks a list from a position, entry by entry, and says which entry was refused. */
export function firstRefused<T>(
  key: string,
  entries: readonly T[] | undefined,
  check: (entry: T, index: number) => Refusal | undefined,
): Refusal | undefined {
  for (const [index, entry] of (entries ?? []).entries()) {
    const refused = check(entry, index);
    if (refused) return { ...refused, path: [key, index] };
  }
  return undefined;
}
