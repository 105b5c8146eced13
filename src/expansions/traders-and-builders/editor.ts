import type { PositionEditing } from '../../board/scene/position-editing.ts';
import { isInPlay, type Position } from '../../engine/index.ts';
import { held, TRADE } from './goods.ts';
import { GOODS } from './state.ts';

export const EDITOR: PositionEditing = {
  tileChanged: (position) => position,
  counters: (game, player) =>
    (isInPlay(game, TRADE.id) ? GOODS : []).map((kind) => ({
      piece: `goods-${kind}`,
      count: held(game, player, kind),
      withCount(position, count): Position {
        const all = position['traders-and-builders']?.goods;
        const goods = { ...all, [player]: { ...all?.[player], [kind]: count } };
        return { ...position, 'traders-and-builders': { goods } };
      },
    })),
};
