import { featureOf, type Board, type LaidTile, type Segment } from '../../engine/board.ts';
import { sideOfHalf } from '../../engine/geometry.ts';

/** Whether two segments of one tile touch, as `covid-19.spread.adjacent` defines it. */
function touch(tile: LaidTile, a: Segment, b: Segment): boolean {
  return meet(tile, a, b) || liesBeside(tile, a, b) || liesBeside(tile, b, a);
}

function meet({ layout }: LaidTile, a: Segment, b: Segment): boolean {
  return layout.meets.some((group) => group.includes(a.index) && group.includes(b.index));
}

function liesBeside(tile: LaidTile, field: Segment, other: Segment): boolean {
  if (field.kind !== 'field') return false;
  if (other.kind === 'monastery')
    return !tile.segments.some((city) => city.kind === 'city' && meet(tile, city, other));
  return (
    field.borders.includes(other.index) ||
    field.halves.some((half) => other.sides.includes(sideOfHalf(half)))
  );
}

/** For each healthy feature next to an infected one, by id: a segment where the two touch. */
export function exposedSegments(board: Board, infected: ReadonlySet<number>): Map<number, Segment> {
  const exposed = new Map<number, Segment>();
  const featureId = (segment: Segment): number => featureOf(board, segment.id).id;
  for (const tile of board.tiles) {
    const sick = tile.segments.filter((segment) => infected.has(featureId(segment)));
    for (const segment of tile.segments)
      if (!sick.includes(segment) && sick.some((other) => touch(tile, segment, other)))
        exposed.set(featureId(segment), segment);
  }
  return exposed;
}
