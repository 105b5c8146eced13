import type { Expansion } from '../../engine/expansion.ts';
import { hasTrait } from '../../engine/figures.ts';
import { canDraw } from '../../engine/pile.ts';
import { refusal } from '../../engine/refusal.ts';
import { withBonusPerCity } from '../../engine/scoring.ts';
import { readGoods, scoreGoods, takeGoods } from './goods.ts';
import {
  beginSecondTile,
  earnSecondTile,
  hasFigureOn,
  HELPERS,
  helpersLeftAlone,
  needsFollower,
  sendLoneHelpersHome,
} from './helpers.ts';
import { RULE } from './names.ts';
import { tradersState } from './state.ts';
import { TRADERS_TILES } from './tiles.ts';

export const EXPANSION: Expansion = {
  id: 'traders-and-builders',
  cites: Object.values(RULE),
  tiles: TRADERS_TILES,
  figures: HELPERS,
  attachments: [
    {
      step: 'turn-start',
      run: (transaction) => tradersState.update(transaction, { secondTile: 'none' }),
    },
    { step: 'tile', run: beginSecondTile },
    { step: 'tile-effects', rule: RULE.earn },
    { step: 'figure', rule: RULE.builder },
    { step: 'figure', rule: RULE.pig },
    { step: 'scoring', rule: RULE.takeGoods },
    { step: 'turn-end', rule: RULE.secondTile },
    { step: 'final-scoring', rule: RULE.scorePig },
    { step: 'final-scoring', rule: RULE.scoreGoods, run: scoreGoods },
  ],
  adjust: {
    mayJoin: (game, refused, arrival) =>
      hasTrait(game, arrival.figure, 'helper') ? needsFollower(game, arrival) : refused,
    mayPass: (game, refused) =>
      tradersState.of(game).secondTile === 'playing' ? undefined : refused,
    worth: (game, terms, { feature, player }) =>
      hasFigureOn(game, feature, player, 'pig')
        ? withBonusPerCity(terms, { name: 'pig', rule: RULE.scorePig })
        : terms,
    nextTurn: (game, next) =>
      tradersState.of(game).secondTile === 'earned' && canDraw(game)
        ? { player: game.state.turn.player, continues: true }
        : next,
  },
  on: {
    'tile-laid': earnSecondTile,
    'feature-completed': takeGoods,
    'figure-moved': (transaction, { from }) => {
      if (from.zone === 'board') sendLoneHelpersHome(transaction);
    },
  },
  readPosition(transaction, position) {
    const [alone] = helpersLeftAlone(transaction);
    return alone
      ? refusal(RULE.alone, 'helper-alone', { player: alone.owner, figure: alone.kind })
      : readGoods(transaction, position);
  },
};
