import type { Square } from '../../engine/geometry.ts';
import { TILE, type Box, type Point, type Scene } from '../view/scene.ts';
import { centreOf } from './places.ts';

const MARGIN = 12;

/** The smallest box of whole squares that holds these points, with a margin. */
export function boxAround(points: readonly Point[]): Box {
  const span = (axis: 0 | 1): [start: number, length: number] => {
    const squares = points.map((point) => Math.floor(point[axis] / TILE));
    const first = Math.min(...squares);
    return [first * TILE - MARGIN, (Math.max(...squares) - first + 1) * TILE + 2 * MARGIN];
  };
  const [[x, width], [y, height]] = [span(0), span(1)];
  return [x, y, width, height];
}

/** What a step points at, which must be in view whatever the editor has framed. */
function pointsOfInterest({ markers, pieces, ghost, spotlight }: Scene): Point[] {
  return [
    ...markers.filter(({ is }) => is !== 'edge').map(({ at }) => at),
    ...pieces.filter(({ look }) => look).map(({ at }) => at),
    ...(spotlight?.squares ?? []),
    ...(ghost ? [ghost.at] : []),
  ];
}

/** One box for each scene. Steps that share a view share a box, so that the board keeps still. */
export function frameScenes(
  scenes: readonly Scene[],
  views: readonly (Framing | undefined)[],
): Box[] {
  const pointsIn = (view: Framing | undefined): Point[] => {
    const sharing = scenes.filter((_scene, index) => views[index] === view);
    const framed =
      view && view !== 'all'
        ? view.map(centreOf)
        : sharing.flatMap(({ tiles }) => tiles.map(({ at }) => at));
    return [...framed, ...sharing.flatMap(pointsOfInterest)];
  };
  const boxes = new Map([...new Set(views)].map((view) => [view, boxAround(pointsIn(view))]));
  return views.map((view) => boxes.get(view) as Box);
}

/** Two opposite corners, or every tile. */
export type Framing = readonly [Square, Square] | 'all';
