import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Marks } from '../board/art/tiles/places.ts';
import { BASE_TILES } from '../engine/base-game/tiles.ts';
import type { TileLayout } from '../engine/tiles.ts';

export interface TileSet {
  readonly name: string;
  readonly layouts: readonly TileLayout[];
  readonly marks: Marks;
}

const EXPANSIONS = fileURLToPath(new URL('../../expansions/', import.meta.url));

async function exportsOf(file: string): Promise<Record<string, unknown>> {
  return existsSync(EXPANSIONS + file) ? await import(/* @vite-ignore */ EXPANSIONS + file) : {};
}

/** The base game, and every `…_TILES` list that an expansion's folder exports, for proofing. */
export async function findTileSets(): Promise<TileSet[]> {
  const sets: TileSet[] = [{ name: 'base-game', layouts: BASE_TILES, marks: {} }];
  for (const name of readdirSync(EXPANSIONS)) {
    const layouts = Object.entries(await exportsOf(`${name}/tiles.ts`))
      .filter(([key]) => key.endsWith('_TILES'))
      .flatMap(([, list]) => list as TileLayout[]);
    const { MARKS = {} } = await exportsOf(`${name}/marks.ts`);
    if (layouts.length > 0) sets.push({ name, layouts, marks: MARKS as Marks });
  }
  return sets;
}
