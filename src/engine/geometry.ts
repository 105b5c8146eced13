/** Clockwise, so that a quarter turn is one place along the list. */
export const SIDES = ['N', 'E', 'S', 'W'] as const;
export type Side = (typeof SIDES)[number];

/** Half-edges, clockwise: the side first, then the end of that side. */
export const HALVES = ['NW', 'NE', 'EN', 'ES', 'SE', 'SW', 'WS', 'WN'] as const;
export type Half = (typeof HALVES)[number];

export const ROTATIONS = [0, 90, 180, 270] as const;
export type Rotation = (typeof ROTATIONS)[number];

/** x grows east, y grows south. */
export type Square = readonly [x: number, y: number];

const OFFSET: Record<Side, Square> = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };

export const FACING_SIDE: Record<Side, Side> = { N: 'S', E: 'W', S: 'N', W: 'E' };

export const FACING_HALF: Record<Half, Half> = {
  NW: 'SW',
  NE: 'SE',
  EN: 'WN',
  ES: 'WS',
  SE: 'NE',
  SW: 'NW',
  WS: 'ES',
  WN: 'EN',
};

function along<T>(ring: readonly T[], item: T, places: number): T {
  return ring[(ring.indexOf(item) + places) % ring.length] as T;
}

export function turnSide(side: Side, rotation: Rotation): Side {
  return along(SIDES, side, rotation / 90);
}

export function turnHalf(half: Half, rotation: Rotation): Half {
  return along(HALVES, half, rotation / 45);
}

export function sideOfHalf(half: Half): Side {
  return half[0] as Side;
}

export function beside([x, y]: Square, side: Side): Square {
  const [dx, dy] = OFFSET[side];
  return [x + dx, y + dy];
}

export function sameSquare(a: Square, b: Square): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function shareAnEdge(a: Square, b: Square): boolean {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) === 1;
}

/** True for the eight squares around `centre`, corners included. */
export function surrounds(square: Square, centre: Square): boolean {
  return Math.max(Math.abs(square[0] - centre[0]), Math.abs(square[1] - centre[1])) === 1;
}

export function quarterTurn(rotation: Rotation, turns = 1): Rotation {
  return ROTATIONS[(rotation / 90 + turns) % 4] as Rotation;
}

/** The first rotation that fits, going clockwise from `start`. If none does, `start` itself. */
export function firstRotation(start: Rotation, fits: (rotation: Rotation) => boolean): Rotation {
  return [0, 1, 2, 3].map((turns) => quarterTurn(start, turns)).find(fits) ?? start;
}
