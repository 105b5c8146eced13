import type { Look } from '../board/scene/expansion-view.ts';
import { LOOK as mayor } from './abbey-and-mayor/scene.ts';
import { LOOK as covid } from './covid-19/scene.ts';
import { LOOK as plague } from './plague/scene.ts';
import { LOOK as dragon } from './princess-and-dragon/scene.ts';
import { LOOK as tower } from './tower/scene.ts';
import { LOOK as traders } from './traders-and-builders/scene.ts';

/** How each expansion's state is shown on a board. */
export const LOOKS: Readonly<Record<string, Look>> = {
  'covid-19': covid,
  plague,
  'traders-and-builders': traders,
  'princess-and-dragon': dragon,
  'abbey-and-mayor': mayor,
  tower,
};
