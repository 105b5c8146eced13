import type { ExpansionView, Token } from '../../board/scene/expansion-view.ts';
import { segmentById, SIDES } from '../../engine/index.ts';
import { ferryOn, isLake } from './state.ts';
import { FERRY_TILES } from './tiles.ts';

const FERRIES = FERRY_TILES.reduce((sum, { count }) => sum + count, 0);

export const VIEW: ExpansionView = {
  contents: [{ piece: 'ferry', count: FERRIES }],
  tokens: ({ state: { board } }) =>
    board.tiles.filter(isLake).flatMap((lake): Token[] => {
      const ends = ferryOn(board, lake)?.flatMap((id) => segmentById(board, id).sides);
      if (!ends) return [];
      const sides = SIDES.filter((side) => ends.includes(side));
      const drawing = `ferry-${sides.join('')}`;
      return [{ key: `ferry-${lake.at.join()}`, piece: 'ferry', drawing, sides, at: lake.at }];
    }),
};
