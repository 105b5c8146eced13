import type { ExpansionView, Stock, Token } from '../../board/scene/expansion-view.ts';
import {
  followTile,
  toggleEntry,
  type PositionEditing,
  type TokenTool,
} from '../../board/scene/position-editing.ts';
import {
  beside,
  FACING_SIDE,
  featureOf,
  figuresOnFeature,
  findSegment,
  isInPlay,
  sameSquare,
  segmentUnder,
  segmentById,
  spotOf,
  tileAt,
  tileOf,
  type Board,
  type LaidTile,
  type Position,
  type Side,
  type Spot,
  type Segment,
} from '../../engine/index.ts';
import { tileWaitingFor } from './bazaars.ts';
import { fiefOf, occupiedCastles } from './castles.ts';
import { RULE } from './names.ts';
import { bazaarState, bridgeState, castleState, PIECES_IN_BOX, piecesLeft } from './state.ts';

const STOCKS = [
  { piece: 'bridge', slice: bridgeState, component: 'bridges-castles-and-bazaars.bridges' },
  { piece: 'castle', slice: castleState, component: 'bridges-castles-and-bazaars.castles' },
];

/** The middle comes last: what the bridge crosses has its own marker there. */
const ON_A_BRIDGE = {
  ns: [
    [50, 72],
    [50, 28],
    [50, 50],
  ],
  ew: [
    [22, 48],
    [78, 48],
    [50, 44],
  ],
} as const;

function runsAlong({ sides }: Segment): 'ns' | 'ew' {
  return sides.includes('N') || sides.includes('S') ? 'ns' : 'ew';
}

const BOX = 'bridges-castles-and-bazaars';

function withPart(position: Position, part: Position[typeof BOX]): Position {
  return { ...position, [BOX]: { ...position[BOX], ...part } };
}

/** Whether a bridge could end at both this side and the opposite one. */
function canSpan(board: Board, { at, layout }: LaidTile, side: Side): boolean {
  return [side, FACING_SIDE[side]].every((end) => {
    const beyond = tileAt(board, beside(at, end))?.layout.edges[FACING_SIDE[end]] ?? 'road';
    return layout.edges[end] === 'field' && beyond === 'road';
  });
}

/** Each tap gives the next of these that fits: north to south, east to west, no bridge. */
const BRIDGE: TokenTool = {
  piece: 'bridge',
  targets: 'tiles',
  isOwned: true,
  toggle(position, { board, segment, player }) {
    const tile = tileOf(board, segment);
    const { at } = tile;
    const { bridges = [] } = position[BOX] ?? {};
    const old = bridges.find((each) => sameSquare(each.at, at));
    const road = old && findSegment(board, old);
    const free = (['N', 'E'] as const).find((side) => canSpan(board, tile, side));
    // A first bridge that fits neither way is refused, which tells the reader why.
    const side = road ? (free === 'E' ? free : undefined) : (free ?? 'N');
    const others = bridges.filter((each) => each !== old);
    const figures = position.figures?.filter((each) => !road || findSegment(board, each) !== road);
    return withPart(
      { ...position, figures },
      { bridges: side ? [...others, { player, at, spot: `road:${side}` }] : others },
    );
  },
};

function halvesOf(board: Board, castle: Spot): readonly Segment[] {
  const half = findSegment(board, castle);
  return half ? featureOf(board, half.id).segments : [];
}

const CASTLE: TokenTool = {
  piece: 'castle',
  targets: 'segments',
  isOwned: true,
  toggle: (position, { board, segment, player }) =>
    withPart(position, {
      castles: toggleEntry(
        position[BOX]?.castles,
        (castle) => halvesOf(board, castle).some(({ id }) => id === segment.id),
        { player, ...spotOf(board, segment) },
      ),
    }),
};

const EDITING: PositionEditing = {
  tools: (game) => [BRIDGE, CASTLE].filter(({ piece }) => isInPlay(game, `${BOX}.${piece}s`)),
  tileChanged(position, change) {
    if (!position[BOX]) return position;
    const { bridges, castles } = position[BOX];
    return withPart(position, {
      bridges: followTile(bridges, change),
      // A castle lies on two tiles, and is a city again once either has moved.
      castles: castles?.filter(
        (castle) => !halvesOf(change.board, castle).some(({ at }) => sameSquare(at, change.at)),
      ),
    });
  },
};

export const VIEW: ExpansionView = {
  contents: STOCKS.map(({ piece }) => ({ piece, count: PIECES_IN_BOX })),
  positionEditor: EDITING,
  ruling: ({ state }, feature) =>
    feature.kind === 'castle'
      ? {
          name: 'castle',
          rule: RULE.castleScore,
          holders: figuresOnFeature(state, feature).map(({ owner }) => owner),
          holdingRule: RULE.convert,
          squares: fiefOf(feature),
        }
      : undefined,
  tokens(game): Token[] {
    const { board } = game.state;
    const castles = castleState.of(game).built.map(({ player, segment }): Token => {
      const half = segmentById(board, segment);
      const drawing = `castle-${runsAlong(half)}`;
      const { at, sides } = half;
      return {
        key: `castle-${segment}`,
        piece: 'castle',
        drawing,
        at,
        edge: sides[0],
        stock: player,
      };
    });
    const bridges = bridgeState.of(game).built.map(({ player, segment }): Token => {
      const road = segmentById(board, segment);
      const drawing = `bridge-${runsAlong(road)}`;
      return { key: `bridge-${segment}`, piece: 'bridge', drawing, at: road.at, stock: player };
    });
    return [...castles, ...bridges];
  },
  addedSegments: (game) =>
    bridgeState.of(game).built.map(({ segment }) => {
      const way = runsAlong(segmentById(game.state.board, segment));
      return { segment, outline: `bridge-${way}-area`, anchors: ON_A_BRIDGE[way] };
    }),
  figureAnchor({ state }, figure) {
    const segment = segmentUnder(state, figure);
    return segment?.kind === 'castle' ? { at: segment.at, edge: segment.sides[0] } : undefined;
  },
  regions: (game) => [
    {
      name: 'fief',
      colour: '#1f3f8e',
      pattern: 'dots',
      squares: occupiedCastles(game).flatMap(fiefOf),
    },
  ],
  holdings: (game, player): Stock[] =>
    STOCKS.filter(({ component }) => isInPlay(game, component)).map(({ piece, slice }) => ({
      piece,
      count: piecesLeft(game, slice.of(game), player),
    })),
  tilesAside(game) {
    const { offered, lot } = bazaarState.of(game);
    const others = lot ? offered.toSpliced(offered.indexOf(lot.tile), 1) : offered;
    return [
      ...(lot ? [{ tile: lot.tile, name: 'lot', points: lot.points }] : []),
      ...others.map((tile) => ({ tile, name: 'offered' })),
      ...game.state.players.flatMap((player) => {
        const tile = tileWaitingFor(game, player);
        return tile ? [{ tile, name: 'bought', player }] : [];
      }),
    ];
  },
};
