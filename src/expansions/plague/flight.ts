import {
  ANY_TIME,
  featureOf,
  figureSpots,
  findFigure,
  findSegment,
  hasTrait,
  isRefusal,
  linkedSegments,
  locate,
  mayEnter,
  moveFigure,
  onSegment,
  refusal,
  sameSquare,
  segmentUnder,
  spotOf,
  type Effect,
  type Figure,
  type Game,
  type MoveKind,
  type MoveOf,
  type Refusal,
  type Segment,
} from '../../engine/index.ts';
import { RULE } from './names.ts';
import { includes, infestedSquares } from './regions.ts';
import { plagueState } from './state.ts';

type Flee = MoveOf<'flee'>;

/** Searches over segments, since one tile can hold two unconnected parts of the same field. */
function reach(game: Game, start: Segment): Segment[] {
  const infested = infestedSquares(plagueState.of(game));
  const reached = new Set([start]);
  for (const segment of reached)
    for (const next of linkedSegments(game.state.board, segment))
      if (!includes(infested, next.at)) reached.add(next);
  return [...reached];
}

function whyNoFlight(game: Game): Refusal | undefined {
  const { outbreaks, fled } = plagueState.of(game);
  if (outbreaks.length === 0) return refusal(RULE.flight, 'no-outbreak-yet');
  return fled ? refusal(RULE.flight, 'second-flight') : undefined;
}

function checkRoute(game: Game, figure: Figure, from: Segment, to: Segment): Refusal | undefined {
  const feature = featureOf(game.state.board, from.id);
  const about = { figure: figure.kind, kind: from.kind };
  if (hasTrait(game, figure, 'building') || from.sides.length + from.halves.length === 0)
    return refusal(RULE.route, 'cannot-flee', about, { figures: [figure.id], source: true });
  if (feature.id !== featureOf(game.state.board, to.id).id)
    return refusal(RULE.route, 'flight-off-feature', about, { feature: from.id });
  if (sameSquare(from.at, to.at)) return refusal(RULE.route, 'flight-to-same-tile');
  if (reach(game, from).some(({ id }) => id === to.id))
    return mayEnter(game, { figure, segment: to });
  const squares = infestedSquares(plagueState.of(game)).filter((square) =>
    feature.segments.some(({ at }) => sameSquare(at, square)),
  );
  return refusal(RULE.blocked, 'flight-blocked', about, { squares });
}

export const FLEE: MoveKind<Flee> = {
  do: 'flee',
  rule: RULE.flight,
  inputs: { from: 'figure', to: 'spot' },
  steps: ANY_TIME,
  outOfTime: () => refusal(RULE.flight, 'second-flight'),
  candidates(game): Flee[] {
    const { board, turn } = game.state;
    if (whyNoFlight(game)) return [];
    return figureSpots(game)
      .filter(({ player }) => player === turn.player)
      .flatMap(({ at, spot, figure }) =>
        reach(game, findSegment(board, { at, spot }) as Segment).map((to): Flee => ({
          do: 'flee',
          figure,
          from: { at, spot },
          ...spotOf(board, to),
        })),
      );
  },
  plan(game, move): Refusal | Effect {
    const figure =
      whyNoFlight(game) ?? findFigure(game, { ...move.from, figure: move.figure }, RULE.flight);
    if (isRefusal(figure)) return figure;
    const from = segmentUnder(game.state, figure) as Segment;
    const to = locate(game, move, RULE.route);
    if (isRefusal(to)) return to;
    return (
      checkRoute(game, figure, from, to) ??
      ((transaction): void => {
        plagueState.update(transaction, { fled: true });
        moveFigure(transaction, figure, onSegment(to.id), { cause: 'fled', rule: RULE.flight });
      })
    );
  },
};
