import {
  followTile,
  isTapped,
  toggleEntry,
  type PositionEditing,
  type TokenTool,
} from '../../board/scene/position-editing.ts';
import { spotOf } from '../../engine/index.ts';
import { pairsOf } from './state.ts';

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

export const EDITOR: PositionEditing = {
  tools: (game) => pairsOf(game).map(tokenTool),
  tileChanged(position, change) {
    const tokens = followTile(position.tunnel?.tokens, change);
    return tokens ? { ...position, tunnel: { tokens } } : position;
  },
};
