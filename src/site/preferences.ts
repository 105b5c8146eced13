import { stored } from '../common/storage.ts';

export const THEMES = ['auto', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

export const storedTheme = stored('theme', 1, (value): value is Theme =>
  THEMES.includes(value as Theme),
);

export const storedLanguage = stored('language', 1, (value) => typeof value === 'string');
