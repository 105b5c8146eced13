/** Which interactions a rulebook shows. Each is stored once, and appears on both sides' pages. */
import { boxOf, remaining, type Alternatives } from '../../common/needs.ts';
import type { Content, Interaction, InteractionNote } from '../../content/model.ts';
import { allOf, alwaysOwned } from './needs-attributes.server.ts';

export interface ShownBlock {
  readonly block: Interaction;
  readonly notes: readonly InteractionNote[];
  /** What the block is about, besides the page's own expansion. */
  readonly others: Alternatives;
  readonly isFan: boolean;
}

export function needsOfNote(block: Interaction, note?: InteractionNote): Alternatives {
  return allOf({ all: [block.expansion] }, block.needs, note?.needs);
}

export function interactionsOf(
  { rulebooks, catalogue }: Pick<Content, 'rulebooks' | 'catalogue'>,
  expansion: string,
): ShownBlock[] {
  const stored = rulebooks.flatMap(({ interactions }) => interactions);
  const isOwn = (block: Interaction): boolean => block.expansion === expansion;
  return [...stored.filter(isOwn), ...stored.filter((block) => !isOwn(block))].flatMap((block) => {
    const notes = block.notes.filter((note) =>
      needsOfNote(block, note).some((ids) => ids.map(boxOf).includes(expansion)),
    );
    const others = remaining(alwaysOwned(expansion), needsOfNote(block));
    const isFan = others.every((ids) =>
      ids.some((id) => catalogue.expansions[boxOf(id)]?.group === 'fan'),
    );
    return notes.length > 0 ? [{ block, notes, others, isFan }] : [];
  });
}
