import type { ExpansionView } from '../../board/scene/expansion-view.ts';
import { held, tokensOf } from './goods.ts';
import { GOODS } from './state.ts';

export const VIEW: ExpansionView = {
  contents: GOODS.map((goods) => ({ piece: `goods-${goods}`, count: tokensOf(goods) })),
  holdings: (game, player) =>
    GOODS.map((goods) => ({ piece: `goods-${goods}`, count: held(game, player, goods) })),
};
