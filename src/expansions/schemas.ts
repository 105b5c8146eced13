import { SCHEMA as mayor } from './abbey-and-mayor/schema.ts';
import { SCHEMA as abbot } from './abbot/schema.ts';
import { SCHEMA as covid } from './covid-19/schema.ts';
import { SCHEMA as plague } from './plague/schema.ts';
import { SCHEMA as dragon } from './princess-and-dragon/schema.ts';
import type { ExpansionSchema } from './record-fields.ts';
import { SCHEMA as tower } from './tower/schema.ts';
import { SCHEMA as traders } from './traders-and-builders/schema.ts';

/** Kept apart from the rules, so that playing loads no validation library. */
export const SCHEMAS: Readonly<Record<string, ExpansionSchema>> = {
  'covid-19': covid,
  plague,
  abbot,
  'traders-and-builders': traders,
  'princess-and-dragon': dragon,
  'abbey-and-mayor': mayor,
  tower,
};
