import type { ExpansionView } from '../../board/scene/expansion-view.ts';
import {
  followTile,
  type Counter,
  type PositionEditing,
  type TokenTool,
} from '../../board/scene/position-editing.ts';
import {
  DEFAULT_FIGURE,
  hasTrait,
  sameSquare,
  segmentUnder,
  type Colour,
  type Game,
  type Position,
} from '../../engine/index.ts';
import {
  FLOORS_IN_BOX,
  floorsLeft,
  heightAt,
  prisoners,
  towerState,
  type TowerState,
} from './state.ts';

const FLOOR_HEIGHT = 7;
/** From the middle of the top floor to the middle of a figure that stands on it. */
const STANDING_HEIGHT = 11;

function withFloors(position: Position, floors: TowerState['floors'] | undefined): Position {
  return floors ? { ...position, tower: { ...position.tower, floors } } : position;
}

const FLOOR: TokenTool = {
  piece: 'tower-floor',
  targets: 'tiles',
  isOwned: true,
  toggle: (position, { segment: { at }, player }) =>
    withFloors(position, [...(position.tower?.floors ?? []), { at, player }]),
};

/** One for each kind of follower of each other player. */
function prisonerCounters(game: Game, captor: Colour): Counter[] {
  const followers = game.state.figures.filter(
    (figure) => figure.owner !== captor && hasTrait(game, figure, 'follower'),
  );
  const kinds = new Map(followers.map((figure) => [figure.owner + figure.kind, figure]));
  return [...kinds.values()].map(({ kind, owner }) => ({
    piece: kind,
    owner,
    name: 'captured',
    count: prisoners(game, captor).filter((each) => each.kind === kind && each.owner === owner)
      .length,
    withCount(position, count): Position {
      const others = (position.tower?.prisoners ?? []).filter(
        ({ player, figure = DEFAULT_FIGURE, captor: holder }) =>
          player !== owner || figure !== kind || holder !== captor,
      );
      const held = Array.from({ length: count }, () => ({ player: owner, figure: kind, captor }));
      return { ...position, tower: { ...position.tower, prisoners: [...others, ...held] } };
    },
  }));
}

const EDITING: PositionEditing = {
  counters: prisonerCounters,
  tools: () => [FLOOR],
  tileChanged: (position, change) =>
    withFloors(position, followTile(position.tower?.floors, change)),
};

export const VIEW: ExpansionView = {
  contents: [{ piece: 'tower-floor', count: FLOORS_IN_BOX }],
  positionEditor: EDITING,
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
