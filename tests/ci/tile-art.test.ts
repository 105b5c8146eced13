import { describe } from 'vitest';
import { tileSets } from '../../src/content/sprites.ts';
import { testTileSet } from '../unit/support/tile-set.ts';

const SETS = tileSets().filter(({ name }) => name !== 'base-game');

describe.each(SETS.map((set) => ({ ...set, budget: 22_000 })))('$name', testTileSet);
