import { refusalLine } from '../../board/narration.ts';
import { regionsOf } from '../../board/scene/build-scene.ts';
import { emphasiseRefusal } from '../../board/scene/emphasis.ts';
import { isWarned, targetKey } from '../../board/scene/markers.ts';
import { apply, legalMoves } from '../../engine/apply.ts';
import { sameSquare } from '../../engine/geometry.ts';
import type { Move } from '../../engine/moves.ts';
import { findSegment } from '../../engine/spots.ts';
import type { Game } from '../../engine/state.ts';
import { LOOKS } from '../../expansions/looks.ts';
import type { Complain } from '../reader.ts';
import type { Direction } from './schema.ts';
import type { Shot } from './steps.ts';

type Telling = Pick<Shot, 'emphasis' | 'line' | 'rule' | 'cited'>;

/** Turns one of the editor's directions into a step, and checks what it claims. */
export function direct(game: Game, direction: Direction, complain: Complain): Omit<Shot, 'moves'> {
  const { say, rule, view, squares = [], options } = direction;
  const told: Telling = (options && showOptions(game, options, complain)) ??
    (direction.try && showTry(game, direction.try, direction.refused, complain)) ?? {
      emphasis: {},
    };
  if (!options && !direction.try && !say)
    complain([], 'This step needs "options", "try" or "say".');

  const features = (direction.features ?? []).flatMap((spot, index) => {
    const segment = findSegment(game.state.board, spot);
    if (!segment)
      complain(['features', index], `There is no ${spot.spot} at [${spot.at.join(', ')}].`);
    return segment?.id ?? [];
  });
  const emphasis = {
    ...told.emphasis,
    squares,
    features: [...(told.emphasis.features ?? []), ...features],
  };
  return {
    ...told,
    ...(rule && { rule, cited: rule === told.rule }),
    game,
    emphasis,
    text: say,
    view,
  };
}

function showOptions(
  game: Game,
  wanted: NonNullable<Direction['options']>,
  complain: Complain,
): Telling {
  const matches = (move: Move): boolean =>
    (!wanted.figure || ('figure' in move && move.figure === wanted.figure)) &&
    (!wanted.from ||
      ('from' in move && Boolean(move.from && sameSquare(move.from.at, wanted.from))));
  const legal = legalMoves(game, wanted).filter(({ move }) => matches(move));
  const options = legal.map(({ move }) => move);
  const placesOf = (moves: Move[]): number =>
    new Set(moves.map((move) => targetKey(game, move))).size;
  const regions = regionsOf(game, { looks: LOOKS });
  const found = {
    count: placesOf(options),
    warned: placesOf(options.filter((move) => isWarned(game, regions, move))),
  };

  for (const key of ['count', 'warned'] as const)
    if ((wanted[key] ?? found[key]) !== found[key])
      complain(
        ['options', key],
        `The example claims ${wanted[key]} places ("${key}"), but the engine finds ${found[key]}.`,
      );
  const kind = game.rules.moves
    .filter((each) => each.do === wanted.do)
    .findLast((each, index) => index === 0 || (options[0] && each.claims?.(game, options[0])));
  if (!kind) complain(['options', 'do'], `This game has no move "${wanted.do}".`);
  const values = { ...found, player: legal[0]?.by ?? game.state.turn.player };
  return {
    emphasis: { options, held: wanted.tile },
    line: { key: `options.${wanted.do}`, values },
    rule:
      game.rules.figures.get(wanted.do === 'deploy' ? (wanted.figure ?? '') : '')?.rule ??
      kind?.rule,
    cited: true,
  };
}

function showTry(game: Game, move: Move, claimed: string | undefined, complain: Complain): Telling {
  const outcome = apply(game, move);
  if (outcome.ok) {
    complain(['try'], 'The example claims that this move is refused, but it is legal.');
    return { emphasis: {} };
  }
  const { refusal } = outcome;
  if (refusal.rule !== claimed)
    complain(['refused'], `This move is refused by ${refusal.rule}: "refused" must say so.`);
  return {
    emphasis: emphasiseRefusal(move, refusal),
    line: refusalLine(refusal),
    rule: refusal.rule,
    cited: true,
  };
}
