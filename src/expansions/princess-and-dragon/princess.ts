import { featureOf } from '../../engine/board.ts';
import { figuresOnFeature, hasTrait, moveFigure, SUPPLY } from '../../engine/figures.ts';
import { laidTile } from '../../engine/laying.ts';
import type { Effect, MoveKind, MoveOf } from '../../engine/moves.ts';
import { ACTION_OVER, figureSpots, findFigure } from '../../engine/placing.ts';
import { isRefusal, refusal, type Refusal } from '../../engine/refusal.ts';
import { RULE } from './names.ts';
import { dragonState } from './state.ts';

export const PRINCESS: MoveKind<MoveOf<'princess'>> = {
  do: 'princess',
  rule: RULE.princess,
  steps: ['figure'],
  outOfTime: () => ACTION_OVER,
  isAction: true,
  candidates: (game) => figureSpots(game).map((spot) => ({ do: 'princess', ...spot })),
  plan(game, move): Refusal | Effect {
    const city = laidTile(game)?.segments.find(({ marks }) => marks.includes('princess'));
    if (!city) return refusal(RULE.princess, 'no-princess');
    const figure = findFigure(game, move, RULE.princess);
    if (isRefusal(figure)) return figure;
    if (!figuresOnFeature(game.state, featureOf(game.state.board, city.id)).includes(figure))
      return refusal(RULE.princess, 'not-her-city', {}, { feature: city.id });
    if (!hasTrait(game, figure, 'follower'))
      return refusal(
        RULE.princess,
        'princess-needs-follower',
        { figure: figure.kind },
        { figures: [figure.id] },
      );
    return (transaction): void => {
      dragonState.update(transaction, { used: 'princess' });
      moveFigure(transaction, figure, SUPPLY, { cause: 'princess', rule: RULE.princess });
    };
  },
};
