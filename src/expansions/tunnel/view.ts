import type { ExpansionView } from '../../board/scene/expansion-view.ts';
import {
  followTile,
  isTapped,
  toggleEntry,
  type PositionEditing,
  type TokenTool,
} from '../../board/scene/position-editing.ts';
import { spotOf } from '../../engine/index.ts';
import { pairsOf, TOKENS_IN_BOX, tokensLeft, tunnelState } from './state.ts';

function tokenTool(pair: number): TokenTool {
  return {
    piece: `tunnel-token-${pair}`,
    targets: 'segments',
    isOwned: true,
    toggle(position, tap) {
      const fresh = { player: tap.player, pair, ...spotOf(tap.board, tap.segment) };
      const tokens = toggleEntry(position.tunnel?.tokens, (each) => isTapped(each, tap), fresh);
      return { ...position, tunnel: { tokens } };
    },
  };
}

const EDITING: PositionEditing = {
  tools: (game) => pairsOf(game).map(tokenTool),
  tileChanged(position, change) {
    const tokens = followTile(position.tunnel?.tokens, change);
    return tokens ? { ...position, tunnel: { tokens } } : position;
  },
};

export const VIEW: ExpansionView = {
  contents: [{ piece: 'tunnel-token-1', count: TOKENS_IN_BOX }],
  positionEditor: EDITING,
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
