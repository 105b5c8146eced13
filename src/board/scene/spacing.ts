/** Keeps one thing on the board from hiding another. */
import type { Point } from '../view/scene.ts';

/** Between the middles of two pieces that can both be made out. */
const CLEAR = 28;
const ASIDE = 24;
const BESIDE = 32;

/** The first of these places that is clear of all that are taken, or else the one with most room. */
export function clearest(places: readonly Point[], taken: readonly Point[], clear = CLEAR): Point {
  const roomAt = ([x, y]: Point): number =>
    Math.min(clear, ...taken.map((other) => Math.hypot(x - other[0], y - other[1])));
  return places.reduce((best, each) => (roomAt(each) > roomAt(best) ? each : best));
}

/** A place, and then the four around it. */
export function atOrNear([x, y]: Point, distance = ASIDE): Point[] {
  const around = [-distance, distance].flatMap((down) =>
    [distance, -distance].map((across): Point => [x + across, y + down]),
  );
  return [[x, y], ...around];
}

/** The places beside a figure: first towards the middle of its tile, which keeps them in view. */
export function besideOf([x, y]: Point, middle: Point): Point[] {
  const across = x > middle[0] ? -BESIDE : BESIDE;
  const down = y > middle[1] ? -BESIDE : BESIDE;
  return [
    [x + across, y],
    [x, y + down],
    [x - across, y],
    [x, y - down],
  ];
}
