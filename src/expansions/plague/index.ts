import type { Expansion } from '../../engine/expansion.ts';
import { FLEE } from './flight.ts';
import {
  barred,
  breakOut,
  countTile,
  eradicateLowest,
  LATENT_FLEAS_FIRST,
  tooEarly,
} from './outbreaks.ts';
import { readPosition } from './position.ts';
import { RULE } from './rule-ids.ts';
import { mustSpread, SPREAD } from './spread.ts';
import { plague } from './state.ts';
import { PLAGUE_TILES } from './tiles.ts';

export const PLAGUE: Expansion = {
  id: 'plague',
  variants: [LATENT_FLEAS_FIRST],
  cites: Object.values(RULE),
  tiles: PLAGUE_TILES,
  moves: [SPREAD, FLEE],
  attachments: [
    { step: 'set-up', rule: RULE.delay },
    {
      step: 'turn-start',
      rule: RULE.eradicate,
      run(play): void {
        plague.update(play, { spread: 'open', fled: false });
        eradicateLowest(play);
      },
    },
    { step: 'tile-effects', rule: RULE.outbreak, run: breakOut },
    { step: 'figure', rule: RULE.moment },
    { step: 'after-scoring', rule: RULE.duty, duty: mustSpread },
  ],
  adjust: {
    mayDraw: (game, verdict, layout) => verdict ?? tooEarly(game, layout),
    mayEnter: (game, verdict, { segment }) => verdict ?? barred(game, segment),
  },
  on: {
    'tile-laid': (play, { cause, opening }) => {
      if (cause === 'drawn' && !opening) countTile(play);
    },
    'tile-discarded': (play, { opening }) => {
      if (!opening) countTile(play);
    },
  },
  readPosition,
};
