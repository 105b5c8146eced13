import { BASE_GAME } from '../engine/base-game/index.ts';
import type { Expansion } from '../engine/expansion.ts';
import { ABBEY_AND_MAYOR } from './abbey-and-mayor/index.ts';
import { ABBOT } from './abbot/index.ts';
import { COVID_19 } from './covid-19/index.ts';
import { INNS_AND_CATHEDRALS } from './inns-and-cathedrals/index.ts';
import { PHANTOM } from './phantom/index.ts';
import { PLAGUE } from './plague/index.ts';
import { PRINCESS_AND_DRAGON } from './princess-and-dragon/index.ts';
import { RIVER_1 } from './river/river-1.ts';
import { RIVER_2 } from './river/river-2.ts';
import { TOWER } from './tower/index.ts';
import { TRADERS_AND_BUILDERS } from './traders-and-builders/index.ts';

/** Every expansion that the engine plays. */
export const EXPANSIONS: readonly Expansion[] = [
  COVID_19,
  PLAGUE,
  RIVER_1,
  RIVER_2,
  ABBOT,
  INNS_AND_CATHEDRALS,
  TRADERS_AND_BUILDERS,
  PRINCESS_AND_DRAGON,
  PHANTOM,
  ABBEY_AND_MAYOR,
  TOWER,
];

export const ALL_BOXES: readonly Expansion[] = [BASE_GAME, ...EXPANSIONS];
