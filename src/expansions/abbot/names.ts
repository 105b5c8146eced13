import type { NameLists } from '../../engine/names.ts';

export const RULE = {
  place: 'abbot.abbot.place',
  gardenOnly: 'abbot.garden.abbot-only',
  garden: 'abbot.garden.score',
  recall: 'abbot.abbot.recall',
} as const;

export const NAMES = {
  reasons: ['no-abbot-to-recall'],
  causes: ['recalled'],
} as const satisfies NameLists;

declare module '../../engine/names.ts' {
  interface Names {
    abbot: typeof NAMES;
  }
}
