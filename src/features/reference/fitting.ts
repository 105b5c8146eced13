import { ROTATIONS, SIDES, type Rotation, type Side } from '../../engine/geometry.ts';
import { turnTile, type TileLayout } from '../../engine/tiles.ts';

/** The kind of edge that each side of an empty square asks for. A side left out takes any. */
export type Hole = Readonly<Partial<Record<Side, string>>>;

export function rotationsThatFit(layout: TileLayout, hole: Hole): Rotation[] {
  return ROTATIONS.filter((rotation) => {
    const { edges } = turnTile(layout, rotation);
    return SIDES.every((side) => hole[side] === undefined || hole[side] === edges[side]);
  });
}
