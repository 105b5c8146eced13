import { BASE_GAME } from './base-game/index.ts';
import type { Expansion, FeatureKind, FigureKind, StepHook } from './expansion.ts';
import type { MoveKind } from './moves.ts';
import { uniqueNames } from './names.ts';
import type { Adjustments } from './questions.ts';
import type { Step } from './steps.ts';
import type { TileLayout } from './tiles.ts';

/** The base game and some expansions, merged into one set of rules. */
export interface Ruleset {
  /** The base game, the expansions and their active parts, in the order in which they act. */
  readonly parts: readonly Expansion[];
  readonly tiles: ReadonlyMap<string, TileLayout>;
  readonly figures: ReadonlyMap<string, FigureKind>;
  readonly features: ReadonlyMap<string, FeatureKind>;
  readonly attachments: ReadonlyMap<Step, readonly StepHook[]>;
  readonly moves: readonly MoveKind[];
  readonly adjustments: readonly Adjustments[];
}

/** Throws if two of the expansions claim one name. */
export function makeRuleset(expansions: readonly Expansion[]): Ruleset {
  const ids = expansions.map(({ id }) => id);
  const isActive = (part: Expansion): boolean => part.with?.some((id) => ids.includes(id)) ?? true;
  const active = new Set(expansions.flatMap((each) => [each, ...(each.parts ?? [])]));
  const parts = [BASE_GAME, ...[...active].filter(isActive).sort(byPriority)];

  checkNames(parts);

  const tiles = parts.reduce<readonly TileLayout[]>(
    (pile, part) => part.adaptPile?.(pile) ?? pile,
    parts.flatMap((part) => part.tiles ?? []),
  );
  const attachments = new Map<Step, StepHook[]>();
  for (const hook of parts.flatMap((part) => part.attachments ?? []))
    attachments.set(hook.step, [...(attachments.get(hook.step) ?? []), hook]);

  return {
    parts,
    tiles: byId(tiles),
    figures: byId(parts.flatMap((part) => part.figures ?? [])),
    features: byId(parts.flatMap((part) => part.features ?? [])),
    attachments,
    moves: parts.flatMap((part) => part.moves ?? []),
    adjustments: parts.flatMap((part) => part.adjust ?? []),
  };
}

function checkNames(parts: readonly Expansion[]): void {
  const boxes = parts.map((part) => [part.id, part] as const);
  const idsOf = (items: readonly { id: string }[] = []): string[] => items.map(({ id }) => id);
  uniqueNames('tile', boxes, ({ tiles }) => idsOf(tiles));
  uniqueNames('figure', boxes, ({ figures }) => idsOf(figures));
  uniqueNames('feature', boxes, ({ features }) => idsOf(features));
  // A kind that `claims` some moves shares its name with the usual kind on purpose.
  uniqueNames('move', boxes, ({ moves = [] }) =>
    moves.flatMap((kind) => (kind.claims ? [] : kind.do)),
  );
}

/** A total order, so that the order in which a record lists expansions changes nothing. */
function byPriority(a: Expansion, b: Expansion): number {
  return (a.priority ?? 0) - (b.priority ?? 0) || (a.id < b.id ? -1 : 1);
}

function byId<T extends { id: string }>(items: readonly T[]): Map<string, T> {
  return new Map(items.map((item) => [item.id, item]));
}
