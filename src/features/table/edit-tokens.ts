/** Puts an expansion's loose tokens into a position, as its `ExpansionView` says that they are written. */
import type { RenderContext } from '../../board/scene/context.ts';
import type { LooseToken } from '../../board/scene/expansion-view.ts';
import type { Board, Segment } from '../../engine/board.ts';
import { sameSquare, type Square } from '../../engine/geometry.ts';
import { DEFAULT_FIGURE } from '../../engine/placing.ts';
import type { Position } from '../../engine/position.ts';
import { findSegment, spotOf, type Spot } from '../../engine/spots.ts';
import type { Colour } from '../../engine/state.ts';

/** A token, and the expansion under whose key of `position` it is written. */
export type TokenKind = LooseToken & { readonly expansion: string };

export type PositionEntry = Square | (Partial<Spot> & Record<string, unknown>);

export function tokenKinds(
  views: RenderContext['views'],
  expansions: readonly string[],
): TokenKind[] {
  return expansions.flatMap((expansion) =>
    (views[expansion]?.positionEditor?.tokens ?? []).map((token) => ({ ...token, expansion })),
  );
}

function isSquare(value: unknown): value is Square {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

export function liesOn(value: unknown, square: Square): value is PositionEntry {
  const at = isSquare(value) ? value : (value as { at?: unknown } | null)?.at;
  return isSquare(at) && sameSquare(at, square);
}

function entriesOf(
  position: Position,
  { expansion, key, unique }: TokenKind,
): readonly PositionEntry[] {
  const written = (Reflect.get(position, expansion) as Record<string, unknown> | undefined)?.[key];
  return (written === undefined ? [] : unique ? [written] : written) as PositionEntry[];
}

function withEntries(
  position: Position,
  kind: TokenKind,
  entries: readonly PositionEntry[],
): Position {
  const part = Reflect.get(position, kind.expansion) as object | undefined;
  const written = kind.unique ? entries.at(-1) : entries;
  const keys = Object.entries({ ...part, [kind.key]: written }).filter(
    ([, value]) => value !== undefined,
  );
  return { ...position, [kind.expansion]: Object.fromEntries(keys) };
}

function entryFor(
  position: Position,
  board: Board,
  segment: Segment,
  kind: TokenKind,
): PositionEntry {
  const { at, spot } = spotOf(board, segment);
  const standing = position.figures?.findLast((each) => findSegment(board, each) === segment);
  if (kind.besideFigure && standing)
    return { at, spot, player: standing.player, figure: standing.figure ?? DEFAULT_FIGURE };
  return { spot: { at, spot }, at: { at }, square: at }[kind.entry];
}

/** Adds the tokens that come by themselves with a tile. `alone` is a board of that tile only. */
export function withPrintedTokens(
  position: Position,
  alone: Board,
  kinds: readonly TokenKind[],
): Position {
  return kinds.reduce((next, kind) => {
    const mark = kind.comesWith;
    if (!mark) return next;
    const marked = alone.tiles[0]?.layout.marks.includes(mark)
      ? alone.segments.slice(0, 1)
      : alone.segments.filter(({ marks }) => marks.includes(mark));
    const added = marked.map((segment) => entryFor(next, alone, segment, kind));
    return added.length > 0 ? withEntries(next, kind, [...entriesOf(next, kind), ...added]) : next;
  }, position);
}

/** Once the figures on a segment have changed, a token there stands beside the latest, or alone. */
export function withCompanions(
  position: Position,
  board: Board,
  segment: Segment,
  kinds: readonly TokenKind[],
): Position {
  return kinds.reduce((next, kind) => {
    const entries = kind.besideFigure ? entriesOf(next, kind) : [];
    const there = entries.findIndex((entry) => findSegment(board, entry as Spot) === segment);
    if (there < 0) return next;
    return withEntries(next, kind, entries.with(there, entryFor(next, board, segment, kind)));
  }, position);
}

/** What a tap on a segment does with this token in hand. `player` pays for one that stacks. */
export function toggleToken(
  position: Position,
  board: Board,
  segment: Segment,
  kind: TokenKind,
  player: Colour,
): Position {
  const entries = entriesOf(position, kind);
  const fresh = entryFor(position, board, segment, kind);
  if (kind.stacks)
    return withEntries(position, kind, [...entries, { ...fresh, player } as PositionEntry]);
  const there = entries.findIndex((entry) =>
    kind.entry === 'spot'
      ? findSegment(board, entry as Spot) === segment
      : liesOn(entry, segment.at),
  );
  const entry = entries[there];
  if (!entry) return withEntries(position, kind, [...entries, fresh]);
  if (!kind.flips) return withEntries(position, kind, entries.toSpliced(there, 1));
  const flipped = { ...entry, [kind.flips]: !Reflect.get(entry, kind.flips) };
  return withEntries(position, kind, entries.with(there, flipped));
}
