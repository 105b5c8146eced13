import {
  beside,
  FACING_HALF,
  FACING_SIDE,
  SIDES,
  sideOfHalf,
  type Rotation,
  type Side,
  type Square,
} from './geometry.ts';
import { turnTile, type SegmentLayout, type TileLayout, type TurnedTile } from './tiles.ts';

/** A segment's place in `Board.segments`. It never changes, so figures and tokens hold on to it. */
export type SegmentId = number;

export interface Segment extends SegmentLayout {
  readonly id: SegmentId;
  readonly at: Square;
  /** Its index in its tile's layout. */
  readonly index: number;
}

export interface LaidTile {
  readonly layout: TurnedTile;
  readonly at: Square;
  readonly rotation: Rotation;
  readonly segments: readonly Segment[];
}

/** A whole city, road or field. Features merge, so an `id` holds only until the next tile. */
export interface Feature {
  readonly id: number;
  readonly kind: string;
  readonly segments: readonly Segment[];
}

export interface Board {
  /** In the order in which they were laid. */
  readonly tiles: readonly LaidTile[];
  readonly segments: readonly Segment[];
  /** The feature of each segment, by segment id. */
  readonly features: readonly Feature[];
}

export const EMPTY_BOARD: Board = { tiles: [], segments: [], features: [] };

const tileIndexes = new WeakMap<Board['tiles'], Map<number, LaidTile>>();

function squareKey([x, y]: Square): number {
  return x * 0x8000 + y;
}

export function tileAt({ tiles }: Pick<Board, 'tiles'>, at: Square): LaidTile | undefined {
  let index = tileIndexes.get(tiles);
  if (!index) {
    index = new Map();
    for (const tile of tiles) index.set(squareKey(tile.at), tile);
    tileIndexes.set(tiles, index);
  }
  const tile = index.get(squareKey(at));
  // Far-off squares can share a key with near ones.
  return tile?.at[0] === at[0] ? tile : undefined;
}

export function segmentById(board: Board, id: SegmentId): Segment {
  return board.segments[id] as Segment;
}

export function featureOf(board: Board, id: SegmentId): Feature {
  return board.features[id] as Feature;
}

export function allFeatures(board: Board): Feature[] {
  return board.features.filter((feature, id) => feature.id === id);
}

export function segmentOnSide(tile: LaidTile | undefined, side: Side): Segment | undefined {
  return tile?.segments.find(({ sides }) => sides.includes(side));
}

/** The segments that continue this one across its tile's edges. */
export function linkedSegments(board: Board, { at, sides, halves }: Segment): Segment[] {
  const linked: Segment[] = [];
  for (const side of sides) {
    const other = segmentOnSide(tileAt(board, beside(at, side)), FACING_SIDE[side]);
    if (other) linked.push(other);
  }
  for (const half of halves) {
    const neighbour = tileAt(board, beside(at, sideOfHalf(half)));
    const other = neighbour?.segments.find((segment) => segment.halves.includes(FACING_HALF[half]));
    if (other) linked.push(other);
  }
  return linked;
}

/** The empty squares that share an edge with a tile. */
export function openSquares(board: Board): Square[] {
  const open = new Map<number, Square>();
  for (const tile of board.tiles)
    for (const side of SIDES) {
      const at = beside(tile.at, side);
      if (!tileAt(board, at)) open.set(squareKey(at), at);
    }
  return [...open.values()];
}

/** Adds a tile and joins its segments to their neighbours. It does not judge whether it fits. */
export function withTile(board: Board, tile: TileLayout, at: Square, rotation: Rotation): Board {
  const layout = turnTile(tile, rotation);
  const segments = layout.segments.map(
    ({ kind, sides, halves, borders, marks }, index): Segment => {
      return { id: board.segments.length + index, at, index, kind, sides, halves, borders, marks };
    },
  );
  const features = board.features.slice();
  for (const segment of segments) {
    const parts = new Set(linkedSegments(board, segment).map(({ id }) => features[id] as Feature));
    let id = segment.id;
    let members = [segment];
    for (const part of parts) {
      id = Math.min(id, part.id);
      members = part.segments.concat(members);
    }
    const feature = { id, kind: segment.kind, segments: members };
    for (const member of members) features[member.id] = feature;
  }
  return {
    tiles: [...board.tiles, { layout, at, rotation, segments }],
    segments: board.segments.concat(segments),
    features,
  };
}
