import {
  followTile,
  type PositionEditing,
  type TokenTool,
} from '../../board/scene/position-editing.ts';
import {
  sameSquare,
  SIDES,
  tileOf,
  turnSide,
  type LaidTile,
  type Position,
  type Side,
} from '../../engine/index.ts';
import { isLake, type Crossing } from './state.ts';

function withFerries(position: Position, ferries: readonly Crossing[] | undefined): Position {
  return ferries ? { ...position, ferries: { ferries } } : position;
}

function pairsOfJetties({ layout }: LaidTile): Side[][] {
  const jetties = SIDES.filter((side) => layout.edges[side] === 'road');
  return jetties.flatMap((side, index) => jetties.slice(index + 1).map((other) => [side, other]));
}

/** Moves a lake's ferry on to the next two jetties, or gives it one. */
function withNextCrossing(position: Position, lake: LaidTile): Position {
  const { at } = lake;
  const { ferries = [] } = position.ferries ?? {};
  const old = ferries.find((each) => sameSquare(each.at, at));
  const pairs = pairsOfJetties(lake);
  const now = pairs.findIndex((pair) => pair.every((side) => old?.sides.includes(side)));
  const sides = pairs[(now + 1) % pairs.length] ?? [];
  return withFerries(position, [...ferries.filter((each) => each !== old), { at, sides }]);
}

const FERRY: TokenTool = {
  piece: 'ferry',
  targets: 'tiles',
  toggle: (position, { board, segment }) => withNextCrossing(position, tileOf(board, segment)),
};

export const EDITOR: PositionEditing = {
  tools: () => [FERRY],
  tileAdded: (position, tile) => (isLake(tile) ? withNextCrossing(position, tile) : position),
  tileChanged(position, change) {
    const { at, turnedBy = 0 } = change;
    const ferries = followTile(position.ferries?.ferries, change)?.map((ferry) =>
      sameSquare(ferry.at, at)
        ? { at, sides: ferry.sides.map((side) => turnSide(side, turnedBy)) }
        : ferry,
    );
    return withFerries(position, ferries);
  },
};
