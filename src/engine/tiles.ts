import {
  sideOfHalf,
  SIDES,
  turnHalf,
  turnSide,
  type Half,
  type Rotation,
  type Side,
} from './geometry.ts';
import type { Mark } from './names.ts';

/** One piece of a city, road, field or other feature, as printed on a tile. */
export interface SegmentLayout {
  readonly kind: string;
  /** The whole edges that it reaches. Fields have `halves` instead. */
  readonly sides: readonly Side[];
  readonly halves: readonly Half[];
  /** For a field: the indexes of the city segments whose wall it runs along. */
  readonly borders: readonly number[];
  /** Symbols printed on it, such as `pennant`. One printed twice is listed twice. */
  readonly marks: readonly Mark[];
}

export interface TileLayout {
  readonly id: string;
  readonly count: number;
  /** How many of the `count` copies also show a garden. */
  readonly gardens: number;
  readonly segments: readonly SegmentLayout[];
  /** Groups of segment indexes that meet at a gate, a junction or a building. */
  readonly meets: readonly (readonly number[])[];
  /** Symbols that belong to the whole tile. */
  readonly marks: readonly Mark[];
}

/** A layout as it lies after a rotation. Segments keep their indexes. */
export interface TurnedTile extends TileLayout {
  /** The kind of feature on each edge. */
  readonly edges: Readonly<Record<Side, string>>;
}

/** An edge that no segment reaches fits any other, and ends whatever meets it. */
export const ANY_EDGE = 'any';

/** Such a tile is dealt to the players, and never drawn. */
export function isHeld({ marks }: TileLayout): boolean {
  return marks.includes('held');
}

/** The tile's mark that has this name, if it has one. */
export function markNamed({ marks }: TileLayout, name: string | undefined): Mark | undefined {
  return marks.find((mark) => mark === name);
}

const turnedTiles = new WeakMap<TileLayout, TurnedTile[]>();

export function turnTile(layout: TileLayout, rotation: Rotation): TurnedTile {
  let turns = turnedTiles.get(layout);
  if (!turns) turnedTiles.set(layout, (turns = []));
  return (turns[rotation / 90] ??= turn(layout, rotation));
}

function turn(layout: TileLayout, rotation: Rotation): TurnedTile {
  const segments = layout.segments.map((segment) => ({
    ...segment,
    sides: segment.sides.map((side) => turnSide(side, rotation)),
    halves: segment.halves.map((half) => turnHalf(half, rotation)),
  }));
  const kindOn = (side: Side): string =>
    segments.find(({ sides }) => sides.includes(side))?.kind ??
    (segments.some(({ halves }) => halves.map(sideOfHalf).includes(side)) ? 'field' : ANY_EDGE);
  const edges = Object.fromEntries(SIDES.map((side) => [side, kindOn(side)]));
  return { ...layout, segments, edges: edges as Record<Side, string> };
}

/** The id of the copies of a tile that show a garden, in games that tell them apart. */
export function gardenCopyId(id: string): string {
  return `${id}+garden`;
}
