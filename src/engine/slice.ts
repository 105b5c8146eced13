import type { Game } from './state.ts';
import type { Transaction } from './transaction.ts';

/** An expansion's own part of the state. Only code that holds the slice can read it as typed. */
export interface Slice<Data> {
  of(game: Pick<Game, 'state'>): Data;
  update(transaction: Transaction, change: Partial<Data>): void;
}

export function defineSlice<Data extends object>(id: string, initial: Data): Slice<Data> {
  const of: Slice<Data>['of'] = ({ state }) => (state.slices[id] as Data | undefined) ?? initial;
  return {
    of,
    update(transaction, change): void {
      transaction.update({
        slices: { ...transaction.state.slices, [id]: { ...of(transaction), ...change } },
      });
    },
  };
}
