import type { Expansion, FigureKind } from '../expansion.ts';
import { DEFAULT_FIGURE } from '../placing.ts';
import { refusal } from '../refusal.ts';
import { FEATURE_KINDS } from './feature-kinds.ts';
import { RULE } from './names.ts';
import { scoreCompleted, scoreUnfinished } from './scoring-steps.ts';
import { DISCARD, PLACE } from './tile-moves.ts';
import { BASE_TILES } from './tiles.ts';
import { DEPLOY, END, FINISH, PASS, SCORE } from './turn-moves.ts';

export const MEEPLE: FigureKind = {
  id: DEFAULT_FIGURE,
  count: 7,
  traits: ['follower', 'living', 'all-purpose'],
  strength: 1,
  standsOn: ['road', 'city', 'monastery', 'field'],
  rule: RULE.placeMeeple,
};

export const BASE_GAME: Expansion = {
  id: 'base-game',
  cites: Object.values(RULE),
  tiles: BASE_TILES,
  figures: [MEEPLE],
  features: FEATURE_KINDS,
  moves: [PLACE, DISCARD, DEPLOY, SCORE, END, PASS, FINISH],
  attachments: [
    { step: 'set-up', rule: RULE.tiles },
    { step: 'set-up', rule: RULE.meeples },
    {
      step: 'turn-start',
      run: (transaction) => transaction.updateTurn({ openingScores: transaction.state.scores }),
    },
    { step: 'tile', rule: RULE.placeTile, duty: () => refusal(RULE.turn, 'tile-first') },
    { step: 'tile', rule: RULE.match },
    { step: 'tile', rule: RULE.discard },
    { step: 'figure', rule: RULE.placeMeeple },
    { step: 'figure', rule: RULE.vacant },
    ...FEATURE_KINDS.flatMap(({ rule }) => (rule ? [{ step: 'scoring' as const, rule }] : [])),
    { step: 'scoring', rule: RULE.majority, run: scoreCompleted },
    { step: 'scoring', rule: RULE.goHome },
    { step: 'final-scoring', rule: RULE.gameEnd, run: scoreUnfinished },
    ...FEATURE_KINDS.map(({ finalRule }) => ({ step: 'final-scoring' as const, rule: finalRule })),
  ],
};
