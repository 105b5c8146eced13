import type { ExpansionView } from '../../board/scene/expansion-view.ts';
import { sameSquare, segmentUnder } from '../../engine/index.ts';
import { FLOORS_IN_BOX, floorsLeft, heightAt, prisoners, towerState } from './state.ts';

const FLOOR_HEIGHT = 7;
/** From the middle of the top floor to the middle of a figure that stands on it. */
const STANDING_HEIGHT = 11;

export const VIEW: ExpansionView = {
  contents: [{ piece: 'tower-floor', count: FLOORS_IN_BOX }],
  tokens: (game) =>
    towerState.of(game).floors.map(({ at, player }, index, floors) => {
      const below = floors.slice(0, index).filter((floor) => sameSquare(floor.at, at)).length;
      return {
        key: `floor-${index}`,
        piece: 'tower-floor',
        at,
        mark: 'tower',
        lift: below * FLOOR_HEIGHT,
        stock: player,
      };
    }),
  figureAnchor(game, figure) {
    const segment = segmentUnder(game.state, figure);
    if (segment?.kind !== 'tower') return undefined;
    return {
      at: segment.at,
      mark: 'tower',
      lift: heightAt(game, segment.at) * FLOOR_HEIGHT + STANDING_HEIGHT,
    };
  },
  holdings: (game, player) => [
    { piece: 'tower-floor', count: floorsLeft(game, player) },
    ...prisoners(game, player).map(({ kind, owner }) => ({
      piece: kind,
      count: 1,
      owner,
      name: 'captured',
    })),
  ],
};
