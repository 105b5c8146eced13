import {
  followTile,
  type Counter,
  type PositionEditing,
  type TokenTool,
} from '../../board/scene/position-editing.ts';
import {
  DEFAULT_FIGURE,
  hasTrait,
  type Colour,
  type Game,
  type Position,
} from '../../engine/index.ts';
import { prisoners, type TowerState } from './state.ts';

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

export const EDITOR: PositionEditing = {
  counters: prisonerCounters,
  tools: () => [FLOOR],
  tileChanged: (position, change) =>
    withFloors(position, followTile(position.tower?.floors, change)),
};
