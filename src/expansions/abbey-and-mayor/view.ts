import type { ExpansionView } from '../../board/scene/expansion-view.ts';
import { segmentUnder } from '../../engine/figures.ts';
import { mayorState } from './state.ts';

export const VIEW: ExpansionView = {
  figureAnchor(game, figure) {
    const corner = mayorState.of(game).barns[figure.id];
    const segment = segmentUnder(game.state, figure);
    return corner && segment && { at: segment.at, corner };
  },
};
