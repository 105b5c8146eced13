import type { ExpansionView, Stock, Token } from '../../board/scene/expansion-view.ts';
import {
  figuresOnFeature,
  isInPlay,
  segmentUnder,
  segmentById,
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

export const VIEW: ExpansionView = {
  contents: STOCKS.map(({ piece }) => ({ piece, count: PIECES_IN_BOX })),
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
