import type { IconName } from '../common/icons.ts';

export interface MenuEntry {
  /** Its name is the message `menu.<id>`. */
  readonly id: string;
  readonly path: string;
  readonly icon: IconName;
}

/** The site's menu, in order. Each rulebook is listed under `/rules/` without being named here. */
export const MENU: readonly MenuEntry[] = [
  { id: 'home', path: '/', icon: 'home' },
  { id: 'learn', path: '/learn/', icon: 'flag' },
  { id: 'rules', path: '/rules/', icon: 'book' },
  { id: 'play', path: '/play/', icon: 'scales' },
  { id: 'turn', path: '/turn/', icon: 'outline' },
  { id: 'interactions', path: '/interactions/', icon: 'pair' },
  { id: 'tiles', path: '/tiles/', icon: 'tile' },
  { id: 'glossary', path: '/glossary/', icon: 'speech' },
  { id: 'credits', path: '/credits/', icon: 'quill' },
];

/** The home page's ways in, worded by `home.ways.<id>.title` and `.text`. */
export const WAYS_IN: readonly MenuEntry[] = [
  { id: 'lessons', path: '/learn/', icon: 'flag' },
  { id: 'questions', path: '/rules/base-game/#questions', icon: 'scales' },
  { id: 'scores', path: '/rules/base-game/#scores', icon: 'tally' },
];

/** The board that opens the home page. */
export const HOME_EXAMPLE = { expansion: 'covid-19', id: '2' } as const;
