import type { ExpansionView } from '../board/scene/expansion-view.ts';
import type { Expansion } from '../engine/expansion.ts';

export interface Loaded {
  readonly expansion: Expansion;
  readonly look?: ExpansionView;
}

async function both(
  rules: Promise<Expansion>,
  scene?: Promise<{ VIEW: ExpansionView }>,
): Promise<Loaded> {
  const [expansion, shown] = await Promise.all([rules, scene]);
  return { expansion, look: shown?.VIEW };
}

/** `EXPANSIONS` and `VIEWS` for a browser, which fetches only those that a game uses. */
export const LOADERS: Readonly<Record<string, (() => Promise<Loaded>) | undefined>> = {
  'covid-19': () =>
    both(
      import('./covid-19/index.ts').then(({ COVID_19 }) => COVID_19),
      import('./covid-19/scene.ts'),
    ),
  plague: () =>
    both(
      import('./plague/index.ts').then(({ PLAGUE }) => PLAGUE),
      import('./plague/scene.ts'),
    ),
  'river-1': () => both(import('./river/river-1.ts').then(({ RIVER_1 }) => RIVER_1)),
  'river-2': () => both(import('./river/river-2.ts').then(({ RIVER_2 }) => RIVER_2)),
  abbot: () => both(import('./abbot/index.ts').then(({ ABBOT }) => ABBOT)),
  'inns-and-cathedrals': () =>
    both(
      import('./inns-and-cathedrals/index.ts').then(
        ({ INNS_AND_CATHEDRALS }) => INNS_AND_CATHEDRALS,
      ),
    ),
  'traders-and-builders': () =>
    both(
      import('./traders-and-builders/index.ts').then(
        ({ TRADERS_AND_BUILDERS }) => TRADERS_AND_BUILDERS,
      ),
      import('./traders-and-builders/scene.ts'),
    ),
  'princess-and-dragon': () =>
    both(
      import('./princess-and-dragon/index.ts').then(
        ({ PRINCESS_AND_DRAGON }) => PRINCESS_AND_DRAGON,
      ),
      import('./princess-and-dragon/scene.ts'),
    ),
  tower: () =>
    both(
      import('./tower/index.ts').then(({ TOWER }) => TOWER),
      import('./tower/scene.ts'),
    ),
  'abbey-and-mayor': () =>
    both(
      import('./abbey-and-mayor/index.ts').then(({ ABBEY_AND_MAYOR }) => ABBEY_AND_MAYOR),
      import('./abbey-and-mayor/scene.ts'),
    ),
  phantom: () => both(import('./phantom/index.ts').then(({ PHANTOM }) => PHANTOM)),
};
