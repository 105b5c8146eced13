import type { Rotation } from '../../../engine/geometry.ts';
import type { TileLayout } from '../../../engine/tiles.ts';
import type { Outline } from '../../view/scene.ts';
import type { Point } from '../types.ts';
import { placesOf, type Marks } from './places.ts';
import { planOf } from './plan.ts';
import { turned, turnedAll } from './plane.ts';

export type { Marks };
export { tileImages } from './images.ts';

/** The outline of each segment, when the tile is not rotated. */
export function outlinesOf(layout: TileLayout): Outline[] {
  return planOf(layout).regions.map((region) => region.map((ring) => ring.flat()));
}

/** One to three places in a segment where a figure or a token may stand, best first. */
export function anchorsOf(
  layout: TileLayout,
  rotation: Rotation,
  segment: number,
  marks: Marks,
): Point[] {
  const anchors = placesOf(layout, marks).anchors[segment];
  if (!anchors) throw new Error(`Tile ${layout.id} has no segment ${segment}.`);
  return turnedAll(anchors, rotation / 90);
}

/** Where a mark is drawn, if the tile shows it. */
export function markAnchorOf(
  layout: TileLayout,
  rotation: Rotation,
  mark: string,
  marks: Marks,
  segment?: number,
): Point | undefined {
  const placed = placesOf(layout, marks).marks.find(
    (each) => each.name === mark && (segment === undefined || each.segments.includes(segment)),
  );
  return placed && turned(placed.at, rotation / 90);
}
