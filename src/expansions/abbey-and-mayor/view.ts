import type { ExpansionView } from '../../board/scene/expansion-view.ts';
import { segmentUnder } from '../../engine/index.ts';
import { CORNERS, mayorState } from './state.ts';

export const VIEW: ExpansionView = {
  spotAnchor(at, spot) {
    const corner = CORNERS.find((each) => spot === `corner:${each}`);
    return corner && { at, corner };
  },
  figureAnchor(game, figure) {
    const corner = mayorState.of(game).barns[figure.id];
    const segment = segmentUnder(game.state, figure);
    return corner && segment && { at: segment.at, corner };
  },
};
