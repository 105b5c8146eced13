import type { NameLists } from '../../engine/names.ts';

export const RULE = {
  largeMeeple: 'inns-and-cathedrals.large-meeple.strength',
  inn: 'inns-and-cathedrals.inn.completed',
  innUnfinished: 'inns-and-cathedrals.inn.unfinished',
  cathedral: 'inns-and-cathedrals.cathedral.completed',
  cathedralUnfinished: 'inns-and-cathedrals.cathedral.unfinished',
} as const;

export const NAMES = {
  marks: ['cathedral', 'inn'],
  terms: ['inn', 'cathedral', 'inn-unfinished', 'cathedral-unfinished'],
} as const satisfies NameLists;

declare module '../../engine/names.ts' {
  interface Names {
    'inns-and-cathedrals': typeof NAMES;
  }
}
