import type { ExpansionView } from '../../board/scene/expansion-view.ts';
import { pairsOf, TOKENS_IN_BOX, tokensLeft, tunnelState } from './state.ts';

export const VIEW: ExpansionView = {
  contents: [{ piece: 'tunnel-token-1', count: TOKENS_IN_BOX }],
  tokens: (game) =>
    tunnelState.of(game).tokens.map(({ player, pair, segment }) => ({
      key: `tunnel-${segment}`,
      piece: `tunnel-token-${pair}`,
      owner: player,
      segment,
      mark: 'tunnel',
      stock: player,
    })),
  holdings: (game, player) =>
    pairsOf(game).map((pair) => ({
      piece: `tunnel-token-${pair}`,
      owner: player,
      count: tokensLeft(game, player, pair),
    })),
};
