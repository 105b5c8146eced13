/** Everything that the rulebooks say about expansions played together, by pair. */
import { boxesOf, makeNeeds, remaining, type Alternatives } from '../../common/needs.ts';
import type { Content, Interaction, InteractionNote, Table } from '../../content/model.ts';
import { needsOfNote } from '../selection/interactions.server.ts';
import { allOf, alwaysOwned } from '../selection/needs-attributes.server.ts';

export interface PairNote {
  readonly block: Interaction;
  readonly note: InteractionNote;
  readonly needs: Alternatives;
}

export type NoteComponent = (props: Pick<PairNote, 'block' | 'note'>) => unknown;

/** A row of a table is a ruling too: it says that a rule covers another expansion's piece. */
export interface PairRow {
  readonly rulebook: string;
  readonly tableId: string;
  readonly table: Table;
  readonly row: string;
  readonly needs: Alternatives;
}

export interface Pair {
  /** The rulebook's own expansion comes first in each alternative. */
  readonly boxes: Alternatives;
  readonly notes: PairNote[];
  readonly rows: PairRow[];
}

export function pairsOf({
  rulebooks,
  catalogue,
}: Pick<Content, 'rulebooks' | 'catalogue'>): Pair[] {
  const pairs = new Map<string, Pair>();
  function pairFor(needs: Alternatives): Pair {
    const boxes = remaining(alwaysOwned(), boxesOf(needs));
    const key = makeNeeds(boxes.map((ids) => ids.toSorted()).sort());
    if (!pairs.has(key)) pairs.set(key, { boxes, notes: [], rows: [] });
    return pairs.get(key) as Pair;
  }

  for (const { id: rulebook, interactions, tables } of rulebooks) {
    for (const block of interactions)
      pairFor(needsOfNote(block)).notes.push(
        ...block.notes.map((note) => ({ block, note, needs: needsOfNote(block, note) })),
      );
    for (const [tableId, table] of Object.entries(tables))
      for (const row of table.groups.flatMap(({ rows }) => rows)) {
        const needs = allOf({ all: [rulebook] }, row.needs);
        if (remaining(alwaysOwned(), boxesOf(needs)).every((ids) => ids.length > 1))
          pairFor(needs).rows.push({ rulebook, tableId, table, row: row.id, needs });
      }
  }

  const order = Object.keys(catalogue.expansions);
  const rank = ({ boxes }: Pair, place: number): number => order.indexOf(boxes[0]?.[place] ?? '');
  return [...pairs.values()].sort((a, b) => rank(a, 0) - rank(b, 0) || rank(a, 1) - rank(b, 1));
}
