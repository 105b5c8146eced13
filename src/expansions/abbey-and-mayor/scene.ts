import type { Look } from '../../board/scene/expansion-view.ts';
import { segmentUnder } from '../../engine/figures.ts';
import { estate } from './state.ts';

export const LOOK: Look = {
  perch(game, figure) {
    const corner = estate.of(game).barns[figure.id];
    const segment = segmentUnder(game.state, figure);
    return corner && segment && { at: segment.at, corner };
  },
};
