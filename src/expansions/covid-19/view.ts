import type { ExpansionView, Token } from '../../board/scene/expansion-view.ts';
import { CARDS, cardsInPile, covidState, FULL_DECK, TOKENS, tokensInSupply } from './state.ts';

export const VIEW: ExpansionView = {
  contents: [
    ...CARDS.map((card) => ({ piece: `card-${card}`, count: FULL_DECK[card] })),
    { piece: 'infection-token', count: TOKENS },
  ],
  tokens: (game) =>
    covidState.of(game).tokens.map((segment, index, all): Token => {
      const twins = all.slice(0, index).filter((other) => other === segment).length;
      return {
        key: `infection-${segment}-${twins}`,
        piece: 'infection-token',
        segment,
        mark: twins === 0 ? 'covid' : undefined,
        stock: 'infection-token',
      };
    }),
  cardOf: (event) =>
    event.type === 'tested'
      ? {
          key: `card-${event.figureId}`,
          piece: `card-${event.card}`,
          stock: 'card-back',
          segment: event.segment,
          besideFigure: event.figureId,
        }
      : undefined,
  regions: (game) => [
    {
      name: 'infected',
      colour: '#8e1f7a',
      pattern: 'stripes',
      features: covidState.of(game).tokens,
      warnsOf: 'test-due',
    },
  ],
  stocks: (game) => [
    { piece: 'infection-token', count: tokensInSupply(game) },
    { piece: 'card-back', count: cardsInPile(game) },
  ],
};
