import type { Point } from '../view/scene.ts';

/** Where the art of one tile is, and where things stand on it when it is not rotated. */
export interface TileArt {
  readonly sprite: string;
  /** For each segment, best first. */
  readonly anchors: readonly (readonly Point[])[];
  readonly marks: Readonly<Record<string, Point | undefined>>;
}

/** The key in `TileArt.marks` of a mark that belongs to one segment. */
export function segmentMark(mark: string, segment: number): string {
  return `${mark} ${segment}`;
}

/** What a scene needs to know of the art, as plain data that a browser can fetch. */
export interface Atlas {
  readonly tiles: Readonly<Record<string, TileArt>>;
  /** The address of each piece, by name. */
  readonly pieces: Readonly<Record<string, string>>;
}

export function mergeAtlases(atlases: readonly Atlas[]): Atlas {
  return {
    tiles: Object.fromEntries(atlases.flatMap(({ tiles }) => Object.entries(tiles))),
    pieces: Object.fromEntries(atlases.flatMap(({ pieces }) => Object.entries(pieces))),
  };
}
