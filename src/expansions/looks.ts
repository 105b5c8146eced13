import type { ExpansionView } from '../board/scene/expansion-view.ts';
import { VIEW as mayor } from './abbey-and-mayor/scene.ts';
import { VIEW as covid } from './covid-19/scene.ts';
import { VIEW as plague } from './plague/scene.ts';
import { VIEW as dragon } from './princess-and-dragon/scene.ts';
import { VIEW as tower } from './tower/scene.ts';
import { VIEW as traders } from './traders-and-builders/scene.ts';

/** How each expansion's state is shown on a board. */
export const VIEWS: Readonly<Record<string, ExpansionView>> = {
  'covid-19': covid,
  plague,
  'traders-and-builders': traders,
  'princess-and-dragon': dragon,
  'abbey-and-mayor': mayor,
  tower,
};
