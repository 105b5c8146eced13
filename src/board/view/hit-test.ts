import { TILE, type Point, type Scene, type Shape } from './scene.ts';
import { ringsOf, segmentsOf } from './shapes.ts';

/** By the even-odd rule. It needs no canvas, so Node can ask too. */
export function shapeContains(shape: Shape, [x, y]: Point): boolean {
  const [left, top] = shape.at;
  if (x < left || y < top || x > left + TILE || y > top + TILE) return false;
  const crossings = ringsOf(shape).flatMap((ring) =>
    ring.filter(([x1, y1], index) => {
      const [x2, y2] = ring.at(index - 1) as Point;
      return y1 > y !== y2 > y && x < x1 + ((x2 - x1) * (y - y1)) / (y2 - y1);
    }),
  );
  return crossings.length % 2 === 1;
}

/** The index in `scene.features` of what lies at a point. */
export function featureAt(scene: Scene, point: Point): number | undefined {
  return segmentsOf(scene).findLast((segment) => shapeContains(segment, point))?.feature;
}
