import type { ExpansionView, Token } from '../../board/scene/expansion-view.ts';
import { activeSquares, latentFleas } from './regions.ts';
import { FLEAS, plagueState } from './state.ts';
import { PLAGUE_TILES } from './tiles.ts';

export const VIEW: ExpansionView = {
  contents: [
    { piece: 'outbreak-1', count: PLAGUE_TILES.length },
    { piece: 'flea-active', count: FLEAS },
  ],
  positionEditor: {
    start: { delay: 0 },
    tokens: [
      { piece: 'flea-active', key: 'fleas', entry: 'square' },
      {
        piece: 'outbreak-1',
        key: 'outbreaks',
        entry: 'at',
        comesWith: 'plague',
        flips: 'eradicated',
      },
    ],
  },
  tokens(game): Token[] {
    const now = plagueState.of(game);
    const latent = latentFleas(now);
    return [
      ...now.outbreaks.map(({ number, at, active }): Token => ({
        key: `outbreak-${number}`,
        piece: `outbreak-${active ? number : 'eradicated'}`,
        at,
        mark: 'plague',
      })),
      ...now.fleas.map((at) => ({
        key: `flea-${at.join()}`,
        piece: latent.includes(at) ? 'flea-latent' : 'flea-active',
        at,
        stock: 'flea-active',
      })),
    ];
  },
  regions: (game) => [
    {
      name: 'active-plague',
      colour: '#5c130c',
      pattern: 'grid',
      squares: activeSquares(plagueState.of(game)),
    },
    {
      name: 'latent-plague',
      colour: '#f4f7ff',
      pattern: 'dots',
      squares: latentFleas(plagueState.of(game)),
    },
  ],
  stocks(game, event) {
    const inHand = event?.type === 'flea-lifted' || event?.type === 'fleas-cut-off';
    return [
      { piece: 'flea-active', count: inHand ? 0 : FLEAS - plagueState.of(game).fleas.length },
    ];
  },
};
