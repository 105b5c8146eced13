import type { ExpansionView, Token } from '../../board/scene/expansion-view.ts';
import { dragonState } from './state.ts';

export const VIEW: ExpansionView = {
  contents: [
    { piece: 'dragon', count: 1 },
    { piece: 'fairy', count: 1 },
  ],
  tokens(game): Token[] {
    const { dragon, fairy } = dragonState.of(game);
    return [
      ...(fairy
        ? [{ key: 'fairy', piece: 'fairy', segment: fairy.segment, besideFigure: fairy.figure }]
        : []),
      ...(dragon ? [{ key: 'dragon', piece: 'dragon', at: dragon }] : []),
    ];
  },
  regions: (game) => [
    {
      name: 'dragon-path',
      colour: '#b3261e',
      pattern: 'dots',
      squares: dragonState.of(game).flight,
    },
  ],
};
