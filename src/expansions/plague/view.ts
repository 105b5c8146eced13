import type { ExpansionView, Token } from '../../board/scene/expansion-view.ts';
import { activeSquares, includes } from './regions.ts';
import { FLEAS, fleasInSupply, plagueState } from './state.ts';
import { PLAGUE_TILES } from './tiles.ts';

export const VIEW: ExpansionView = {
  contents: [
    { piece: 'outbreak-1', count: PLAGUE_TILES.length },
    { piece: 'flea-active', count: FLEAS },
  ],
  tokens(game): Token[] {
    const now = plagueState.of(game);
    return [
      ...now.outbreaks.map(({ number, at, active }): Token => ({
        key: `outbreak-${number}`,
        piece: `outbreak-${active ? number : 'eradicated'}`,
        at,
        mark: 'plague',
      })),
      ...now.fleas.map((at) => ({
        key: `flea-${at.join()}`,
        piece: includes(now.latent, at) ? 'flea-latent' : 'flea-active',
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
      squares: plagueState.of(game).latent,
    },
  ],
  stocks: (game) => [{ piece: 'flea-active', count: fleasInSupply(plagueState.of(game)) }],
};
