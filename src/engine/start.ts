import { conclude, type Outcome } from './apply.ts';
import { RULE } from './base-game/names.ts';
import { START_TILE } from './base-game/tiles.ts';
import { passTurn } from './base-game/turn-moves.ts';
import { EMPTY_BOARD, withTile } from './board.ts';
import { SUPPLY } from './figures.ts';
import { canDraw } from './pile.ts';
import { layOut, type Position } from './position.ts';
import { ask } from './questions.ts';
import { seedRandom } from './random.ts';
import type { Ruleset } from './ruleset.ts';
import type { Colour, State } from './state.ts';
import type { TileLayout } from './tiles.ts';
import { Transaction } from './transaction.ts';
import { enterStep } from './turn.ts';

export interface Setup {
  /** Two to six different colours, in seat order. */
  readonly players: readonly Colour[];
  readonly variants?: readonly string[];
  readonly seed?: number;
  readonly draws?: State['draws'];
  readonly position?: Position;
}

/** Sets a game up, and runs it as far as its first decision. */
export function startGame(rules: Ruleset, setup: Setup): Outcome {
  const transaction = new Transaction({ rules, state: emptyState(rules, setup) });
  enterStep(transaction, 'set-up');
  if (setup.position) {
    const refusal = layOut(transaction, setup.position);
    if (refusal) return { ok: false, refusal };
  } else {
    const layout = rules.tiles.get(
      ask(transaction, 'startTile', undefined, START_TILE),
    ) as TileLayout;
    transaction.update({ board: withTile(EMPTY_BOARD, layout, [0, 0], 0) });
  }
  transaction.emit({ type: 'game-started', rule: RULE.tiles, quiet: true });
  if (transaction.state.turn.begun) return conclude(transaction);
  if (canDraw(transaction)) enterStep(transaction, 'between-turns');
  else passTurn(transaction);
  return conclude(transaction);
}

function emptyState(
  rules: Ruleset,
  { players, variants = [], seed = 0, draws = {} }: Setup,
): State {
  const kinds = [...rules.figures.values()].flatMap(({ id, count }) =>
    Array<string>(count).fill(id),
  );
  const figures = players
    .flatMap((owner) => kinds.map((kind) => ({ kind, owner })))
    .map(({ kind, owner }, id) => ({ id, kind, owner, place: SUPPLY, arrival: 0 }));
  return {
    players,
    variants,
    board: EMPTY_BOARD,
    discarded: [],
    figures,
    scores: Object.fromEntries(players.map((player) => [player, 0])),
    turn: {
      player: players[0] as Colour,
      step: 'set-up',
      begun: false,
      laid: undefined,
      completed: [],
    },
    over: false,
    random: seedRandom(seed),
    draws,
    slices: {},
  };
}
