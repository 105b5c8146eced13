import { suppliedCities } from '../../engine/base-game/feature-kinds.ts';
import {
  featureOf,
  tileAt,
  type Board,
  type Feature,
  type Segment,
  type SegmentId,
} from '../../engine/board.ts';
import type { Term } from '../../engine/events.ts';
import {
  figuresOnFeature,
  figuresWhere,
  hasTrait,
  moveFigure,
  onSegment,
  SUPPLY,
} from '../../engine/figures.ts';
import type { Half, Square } from '../../engine/geometry.ts';
import type { Effect, MoveKind, MoveOf } from '../../engine/moves.ts';
import { ACTION_OVER, mayEnter, mayReach, takeFromSupply } from '../../engine/placing.ts';
import { isRefusal, refusal, type Refusal } from '../../engine/refusal.ts';
import { award, payMajority, worth } from '../../engine/scoring.ts';
import type { Spot } from '../../engine/spots.ts';
import type { Colour, Figure, Game } from '../../engine/state.ts';
import type { Transaction } from '../../engine/transaction.ts';
import { RULE } from './names.ts';
import { CORNERS, mayorState, type Corner } from './state.ts';

export interface Site {
  readonly figure: Figure;
  readonly segment: Segment;
  readonly corner: Corner;
}

/** The field that covers both half-edges at a tile's corner, if one does. */
function fieldAtCorner(board: Board, at: Square, corner: Corner): Segment | undefined {
  const halves = [corner, `${corner[1]}${corner[0]}`] as Half[];
  return tileAt(board, at)?.segments.find((segment) =>
    halves.every((half) => segment.halves.includes(half)),
  );
}

function isAllField(board: Board, [x, y]: Square, corner: Corner): boolean {
  const east = (each: Corner): number => (each.endsWith('E') ? 1 : 0);
  const south = (each: Corner): number => (each.startsWith('S') ? 1 : 0);
  // Each of the four tiles touches the point with a different one of its corners.
  return CORNERS.every((own) =>
    fieldAtCorner(board, [x + east(corner) - east(own), y + south(corner) - south(own)], own),
  );
}

function barnsOnBoard({ state }: Game): { barn: Figure; field: Feature }[] {
  return figuresWhere(state, () => true)
    .filter(({ kind }) => kind === 'barn')
    .map((barn) => ({ barn, field: featureOf(state.board, barn.place.segment as SegmentId) }));
}

export function findSite(game: Game, player: Colour, { at, spot }: Spot): Site | Refusal {
  const { board } = game.state;
  const figure = takeFromSupply(game, player, 'barn');
  if (isRefusal(figure)) return figure;
  const corner = CORNERS.find((each) => spot === `corner:${each}`);
  const segment = corner && isAllField(board, at, corner) && fieldAtCorner(board, at, corner);
  return corner && segment ? { figure, segment, corner } : refusal(RULE.barn, 'barn-needs-corner');
}

export function noteCorner(transaction: Transaction, { figure, corner }: Site): void {
  mayorState.update(transaction, {
    barns: { ...mayorState.of(transaction).barns, [figure.id]: corner },
  });
}

export const BUILD_BARN: MoveKind<MoveOf<'deploy'>> = {
  do: 'deploy',
  rule: RULE.barn,
  steps: ['figure'],
  outOfTime: () => ACTION_OVER,
  isAction: true,
  claims: (_game, { figure }) => figure === 'barn',
  candidates: ({ state }) =>
    CORNERS.map((corner) => ({
      do: 'deploy',
      figure: 'barn',
      at: state.turn.laid,
      spot: `corner:${corner}`,
    })),
  plan(game, { at, spot }): Refusal | Effect {
    const { board, turn } = game.state;
    const site = findSite(game, turn.player, { at: at ?? (turn.laid as Square), spot });
    if (isRefusal(site)) return site;
    const { figure, segment } = site;
    const other = barnsOnBoard(game).find(
      ({ field }) => field.id === featureOf(board, segment.id).id,
    )?.barn;
    if (other)
      return refusal(
        RULE.barn,
        'second-barn',
        { player: other.owner },
        { feature: segment.id, figures: [other.id] },
      );
    return (
      mayReach(game, site) ??
      mayEnter(game, site) ??
      ((transaction): void => {
        noteCorner(transaction, site);
        mayorState.update(transaction, { newBarn: figure.id });
        moveFigure(transaction, figure, onSegment(segment.id), {
          cause: 'placed',
          rule: RULE.barn,
        });
      })
    );
  },
};

/** Farmers cannot share a field with a barn: they are paid off, and go home. */
export function payOffFarmers(transaction: Transaction): void {
  for (const { barn, field } of barnsOnBoard(transaction)) {
    const leaving = figuresOnFeature(transaction.state, field).filter(
      (figure) => !hasTrait(transaction, figure, 'building'),
    );
    if (leaving.length === 0) continue;
    const isNew = barn.id === mayorState.of(transaction).newBarn;
    const rule = isNew ? RULE.barnBuilt : RULE.barnJoined;
    payMajority(
      transaction,
      field,
      { cause: isNew ? 'barn-built' : 'barn-joined', rule },
      (player) =>
        worth(transaction, { feature: field, final: true, player }).map((term) =>
          term.name === 'cities' && !isNew ? { ...term, each: 1 } : term,
        ),
    );
    for (const figure of leaving) moveFigure(transaction, figure, SUPPLY, { cause: 'barn', rule });
  }
}

export function scoreBarns(transaction: Transaction): void {
  for (const { barn, field } of barnsOnBoard(transaction)) {
    const terms: Term[] = [
      { name: 'cities', each: 4, items: suppliedCities(transaction.state.board, field) },
    ];
    award(transaction, barn.owner, terms, { cause: 'barn', rule: RULE.barnFinal, feature: field });
  }
}
