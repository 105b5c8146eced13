import {
  defineSlice,
  type Cause,
  type Colour,
  type Game,
  type SegmentId,
  type Spot,
} from '../../engine/index.ts';

/** By the number of players. More players have one pair each. */
const PAIRS: Readonly<Record<number, number>> = { 2: 3, 3: 2 };
export const TOKENS_IN_BOX = 12;

export interface TunnelToken {
  readonly player: Colour;
  /** Which of the player's pairs it is from, counted from 1. */
  readonly pair: number;
  readonly segment: SegmentId;
}

export interface TunnelState {
  readonly tokens: readonly TunnelToken[];
  /** Whether a token has been placed with this tile. */
  readonly placed: boolean;
}

export const tunnelState = defineSlice<TunnelState>('tunnel', { tokens: [], placed: false });

/** The numbers of each player's pairs. */
export function pairsOf({ state }: Game): number[] {
  return Array.from({ length: PAIRS[state.players.length] ?? 1 }, (_pair, index) => index + 1);
}

export function tokensDown(game: Game, player: Colour, pair: number): TunnelToken[] {
  return tunnelState.of(game).tokens.filter((each) => each.player === player && each.pair === pair);
}

export function tokensLeft(game: Game, player: Colour, pair: number): number {
  return 2 - tokensDown(game, player, pair).length;
}

declare module '../../engine/index.ts' {
  interface Moves {
    tunnel: Spot & { pair?: number };
  }
  interface Events {
    'road-left-open': object;
    'tunnel-marked': { player: Colour; pair: number; segment: SegmentId; cause: Cause };
  }
  interface Position {
    readonly tunnel?: {
      readonly tokens?: readonly (Spot & { readonly player: Colour; readonly pair?: number })[];
    };
  }
}
