import { MONASTERY } from '../../engine/base-game/feature-kinds.ts';
import { featureOf } from '../../engine/board.ts';
import type { Expansion } from '../../engine/expansion.ts';
import { moveFigure, SUPPLY } from '../../engine/figures.ts';
import type { Effect, MoveKind, MoveOf } from '../../engine/moves.ts';
import { ACTION_OVER } from '../../engine/placing.ts';
import { refusal, type Refusal } from '../../engine/refusal.ts';
import { award, worth } from '../../engine/scoring.ts';
import { splitGardenCopies } from './gardens.ts';
import { RULE } from './names.ts';

declare module '../../engine/moves.ts' {
  interface Moves {
    recall: object;
  }
}

const RECALL: MoveKind<MoveOf<'recall'>> = {
  do: 'recall',
  rule: RULE.recall,
  steps: ['figure'],
  outOfTime: () => ACTION_OVER,
  isAction: true,
  candidates: () => [{ do: 'recall' }],
  plan({ state }): Refusal | Effect {
    const { player } = state.turn;
    const abbot = state.figures.find(({ kind, owner }) => kind === 'abbot' && owner === player);
    if (abbot?.place.segment === undefined)
      return refusal(RULE.recall, 'no-abbot-to-recall', { player });
    const feature = featureOf(state.board, abbot.place.segment);
    const why = { cause: 'recalled', rule: RULE.recall } as const;
    return (transaction): void => {
      award(transaction, player, worth(transaction, { feature, final: true, player }), {
        ...why,
        feature,
      });
      moveFigure(transaction, abbot, SUPPLY, why);
    };
  },
};

export const EXPANSION: Expansion = {
  id: 'abbot',
  cites: Object.values(RULE),
  figures: [
    {
      id: 'abbot',
      count: 1,
      traits: ['follower', 'living'],
      strength: 1,
      standsOn: ['monastery', 'garden'],
      rule: RULE.place,
    },
  ],
  features: [{ ...MONASTERY, id: 'garden', rule: RULE.garden, finalRule: RULE.garden }],
  moves: [RECALL],
  attachments: [
    { step: 'figure', rule: RULE.place },
    { step: 'scoring', rule: RULE.garden },
  ],
  adaptPile: (tiles) => tiles.flatMap(splitGardenCopies),
  adjust: {
    mayStandOn: (_game, refused, { segment }) =>
      refused && segment.kind === 'garden' ? { ...refused, rule: RULE.gardenOnly } : refused,
  },
};
