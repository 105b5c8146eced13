import { expect, test } from 'vitest';
import { outlinesOf } from '../../src/board/art/tiles/index.ts';
import { shapeContains } from '../../src/board/view/hit-test.ts';
import { areaPath, areaRings } from '../../src/board/view/shapes.ts';
import { BASE_TILES } from '../../src/engine/base-game/tiles.ts';

test('squares side by side have one outline, and a shape on one of them adds nothing', () => {
  const shapes = [{ outline: [[10, 10, 40, 10, 40, 40]], rotation: 0, at: [0, 0] }];
  const squares = [
    [0, 0],
    [100, 0],
  ];
  expect(areaPath({ shapes, squares })).toBe('M0 0l200 0 0 100-200 0z');
});

test('an area holds just the points that its shapes hold', () => {
  const field = (id, rotation, at) => {
    const layout = BASE_TILES.find((each) => each.id === id);
    const outline = outlinesOf(layout)[layout.segments.findIndex(({ kind }) => kind === 'field')];
    return { outline, rotation, at };
  };
  const shapes = [
    field('B', 0, [0, 0]),
    field('E', 90, [100, 0]),
    field('A', 0, [0, 100]),
    field('N', 180, [100, 100]),
  ];
  const rings = areaRings({ shapes, squares: [] });
  // Halved, the whole area is the shape of one tile.
  const whole = {
    outline: rings.map((ring) => ring.flat().map((value) => value / 2)),
    rotation: 0,
    at: [0, 0],
  };
  const points = Array.from({ length: 1600 }, (_, n) => [
    (n % 40) * 5 + 0.31,
    Math.floor(n / 40) * 5 + 0.17,
  ]);
  const inShapes = points.filter((point) => shapes.some((shape) => shapeContains(shape, point)));
  expect(inShapes.length).toBeGreaterThan(800);
  expect(inShapes.length).toBeLessThan(points.length);
  expect(points.filter(([x, y]) => shapeContains(whole, [x / 2, y / 2]))).toEqual(inShapes);
  expect(rings.length).toBeLessThan(shapes.flatMap(({ outline }) => outline).length);
});
