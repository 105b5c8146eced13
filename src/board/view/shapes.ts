import { TILE, type Area, type Point, type Scene, type Shape } from './scene.ts';

/** A shape's rings, in the board's coordinates. */
export function ringsOf({ outline, rotation, at: [left, top] }: Shape): Point[][] {
  return outline.map((ring) =>
    Array.from({ length: ring.length / 2 }, (_, corner): Point => {
      let [x = 0, y = 0] = ring.slice(2 * corner);
      for (let turned = 0; turned < rotation; turned += 90) [x, y] = [TILE - y, x];
      return [left + x, top + y];
    }),
  );
}

/** Every segment that has an area, the topmost last. */
export function segmentsOf({ tiles, added = [] }: Scene): NonNullable<Scene['added']> {
  const printed = tiles.flatMap(({ outlines, rotation, at, features }) =>
    outlines.map((outline, index) => ({ outline, rotation, at, feature: features[index] ?? -1 })),
  );
  return [...printed, ...added];
}

export function squaresPath(squares: readonly Point[]): string {
  return squares.map(([x, y]) => `M${x} ${y}h${TILE}v${TILE}h-${TILE}z`).join('');
}

/** For the even-odd rule, under which a shape would cut a hole in a square that it lies on. */
export function areaPath({ shapes, squares }: Area): string {
  const whole = new Set(squares.map(String));
  const rings = shapes.filter(({ at }) => !whole.has(String(at))).flatMap(ringsOf);
  return rings.map((ring) => `M${ring.join(' ')}z`).join('') + squaresPath(squares);
}
