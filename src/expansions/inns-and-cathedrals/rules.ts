import { MEEPLE } from '../../engine/base-game/index.ts';
import type { Term } from '../../engine/events.ts';
import type { Expansion } from '../../engine/expansion.ts';
import { markedSegments } from '../../engine/features.ts';
import type { Valuation } from '../../engine/questions.ts';
import { RULE } from './names.ts';
import { INNS_TILES } from './tiles.ts';

/** An inn or a cathedral adds a point to everything counted, or else makes it all worthless. */
function withInnOrCathedral(
  terms: readonly Term[],
  { feature, final }: Valuation,
): readonly Term[] {
  const name = (['inn', 'cathedral'] as const).find(
    (mark) => markedSegments(feature, mark).length > 0,
  );
  if (!name) return terms;
  const items = terms.flatMap((term) => term.items);
  return final
    ? [{ name: `${name}-unfinished`, rule: RULE[`${name}Unfinished`], each: 0, items }]
    : [...terms, { name, rule: RULE[name], each: 1, items }];
}

export const EXPANSION: Expansion = {
  id: 'inns-and-cathedrals',
  cites: Object.values(RULE),
  tiles: INNS_TILES,
  figures: [{ ...MEEPLE, id: 'large-meeple', count: 1, strength: 2, rule: RULE.largeMeeple }],
  attachments: [
    { step: 'figure', rule: RULE.largeMeeple },
    { step: 'scoring', rule: RULE.inn },
    { step: 'scoring', rule: RULE.cathedral },
    { step: 'final-scoring', rule: RULE.innUnfinished },
    { step: 'final-scoring', rule: RULE.cathedralUnfinished },
  ],
  adjust: { worth: (_game, terms, valuation) => withInnOrCathedral(terms, valuation) },
};
