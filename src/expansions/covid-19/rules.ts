import type { Expansion } from '../../engine/expansion.ts';
import { laidTile } from '../../engine/laying.ts';
import type { Transaction } from '../../engine/transaction.ts';
import { testNewcomers, testOnArrival } from './infection-tests.ts';
import { RULE } from './names.ts';
import { ADVANCED, breakOut, LAY_COVID_TILE, mustLayCovidTile } from './outbreak.ts';
import { readPosition } from './position.ts';
import { INFECT, mustSpread, noticeEnlargement } from './spread.ts';
import { covidState } from './state.ts';
import { COVID_TILE, COVID_TILES } from './tiles.ts';
import { WITH_RIVER } from './with-river.ts';

function afterTile(transaction: Transaction): void {
  covidState.update(transaction, { spread: 'not-due' });
  const tile = laidTile(transaction);
  if (tile?.layout.id === COVID_TILE) return breakOut(transaction, tile);
  testNewcomers(transaction, 'joined');
  noticeEnlargement(transaction);
}

export const EXPANSION: Expansion = {
  id: 'covid-19',
  variants: [ADVANCED],
  cites: Object.values(RULE),
  tiles: COVID_TILES,
  moves: [LAY_COVID_TILE, INFECT],
  attachments: [
    { step: 'set-up', rule: RULE.shuffle },
    { step: 'between-turns', rule: RULE.advanced, variant: ADVANCED, duty: mustLayCovidTile },
    { step: 'tile-effects', rule: RULE.outbreak },
    { step: 'tile-effects', rule: RULE.testWhen, run: afterTile },
    { step: 'tile-decisions', rule: RULE.enlarge },
    { step: 'tile-decisions', rule: RULE.target },
    { step: 'tile-decisions', rule: RULE.testToken },
    { step: 'tile-decisions', rule: RULE.compulsory, duty: mustSpread },
  ],
  on: {
    'figure-moved': testOnArrival,
  },
  parts: [WITH_RIVER],
  readPosition,
};
