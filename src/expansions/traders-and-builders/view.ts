import type { ExpansionView } from '../../board/scene/expansion-view.ts';
import type { PositionEditing } from '../../board/scene/position-editing.ts';
import { isInPlay, type Position } from '../../engine/index.ts';
import { held, tokensOf, TRADE } from './goods.ts';
import { GOODS } from './state.ts';

const EDITING: PositionEditing = {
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

export const VIEW: ExpansionView = {
  positionEditor: EDITING,
  contents: GOODS.map((goods) => ({ piece: `goods-${goods}`, count: tokensOf(goods) })),
  holdings: (game, player) =>
    GOODS.map((goods) => ({ piece: `goods-${goods}`, count: held(game, player, goods) })),
};
