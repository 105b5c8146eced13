import type { ExpansionView, Token } from '../../board/scene/expansion-view.ts';
import {
  followTile,
  isTapped,
  toggleEntry,
  type PositionEditing,
  type TokenTool,
} from '../../board/scene/position-editing.ts';
import { spotOf, type Position, type Spot } from '../../engine/index.ts';
import { CARDS, cardsInPile, covidState, FULL_DECK, TOKENS, tokensInSupply } from './state.ts';

function withTokens(position: Position, tokens: readonly Spot[] | undefined): Position {
  return tokens ? { ...position, 'covid-19': { ...position['covid-19'], tokens } } : position;
}

const INFECTION: TokenTool = {
  piece: 'infection-token',
  targets: 'segments',
  toggle(position, tap) {
    const fresh = spotOf(tap.board, tap.segment);
    const tokens = toggleEntry(position['covid-19']?.tokens, (each) => isTapped(each, tap), fresh);
    return withTokens(position, tokens);
  },
};

const EDITING: PositionEditing = {
  tools: () => [INFECTION],
  tileAdded(position, { segments }, board) {
    const infected = segments.filter(({ marks }) => marks.includes('covid'));
    if (infected.length === 0) return position;
    const { tokens = [] } = position['covid-19'] ?? {};
    return withTokens(position, [...tokens, ...infected.map((each) => spotOf(board, each))]);
  },
  tileChanged: (position, change) =>
    withTokens(position, followTile(position['covid-19']?.tokens, change)),
};

export const VIEW: ExpansionView = {
  contents: [
    ...CARDS.map((card) => ({ piece: `card-${card}`, count: FULL_DECK[card] })),
    { piece: 'infection-token', count: TOKENS },
  ],
  positionEditor: EDITING,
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
