import type { Expansion } from '../../engine/expansion.ts';
import { markedSegments } from '../../engine/features.ts';
import { beginLastRoundTurn, LAY_ABBEY, nextInLastRound } from './abbey.ts';
import { BUILD_BARN, payOffFarmers, scoreBarns } from './barn.ts';
import { RULE } from './names.ts';
import { readPosition } from './position.ts';
import { mayorState } from './state.ts';
import { MAYOR_TILES } from './tiles.ts';
import { MOVE_ON, noteScoredWagon } from './wagon.ts';

export const EXPANSION: Expansion = {
  id: 'abbey-and-mayor',
  cites: Object.values(RULE),
  tiles: MAYOR_TILES,
  figures: [
    {
      id: 'mayor',
      count: 1,
      traits: ['follower', 'living'],
      strength: 0,
      standsOn: ['city'],
      rule: RULE.mayor,
    },
    {
      id: 'wagon',
      count: 1,
      traits: ['follower'],
      strength: 1,
      standsOn: ['road', 'city', 'monastery'],
      rule: RULE.wagon,
    },
    {
      id: 'barn',
      count: 1,
      traits: ['building'],
      strength: 0,
      standsOn: ['field'],
      rule: RULE.barn,
    },
  ],
  moves: [LAY_ABBEY, BUILD_BARN, MOVE_ON],
  attachments: [
    { step: 'turn-start', run: beginLastRoundTurn },
    {
      step: 'tile',
      run: (transaction) =>
        mayorState.update(transaction, { wagons: [], lastWagon: undefined, newBarn: undefined }),
    },
    { step: 'figure', rule: RULE.mayor },
    { step: 'figure', rule: RULE.wagon },
    { step: 'scoring', rule: RULE.barnBuilt, run: payOffFarmers },
    { step: 'scoring', rule: RULE.barnJoined },
    { step: 'turn-end', rule: RULE.lastRound },
    { step: 'final-scoring', rule: RULE.barnFinal, run: scoreBarns },
  ],
  adjust: {
    strength: (_game, strength, { figure, feature }) =>
      figure.kind === 'mayor' ? markedSegments(feature, 'pennant').length : strength,
    mayPass: (game, refused) => (mayorState.of(game).lastRound.length > 0 ? undefined : refused),
    nextTurn: (game, next) => next ?? nextInLastRound(game),
  },
  on: { 'figure-moved': noteScoredWagon },
  readPosition,
};
