import {
  defineSlice,
  featureOf,
  type AboutFigure,
  type Board,
  type Cause,
  type Colour,
  type Game,
  type SegmentId,
  type Spot,
} from '../../engine/index.ts';

export const TOKENS = 20;
export const CARDS = ['negative', 'positive', 'death'] as const;
export type Card = (typeof CARDS)[number];
export type Deck = Readonly<Record<Card, number>>;
export const FULL_DECK: Deck = { negative: 20, positive: 9, death: 1 };

export interface CovidState {
  /** Where each token on the board lies. */
  readonly tokens: readonly SegmentId[];
  /** Whether a token has been lifted off the board, and is not yet down again. */
  readonly inHand: boolean;
  /** The cards still face down. The rest are discards. */
  readonly deck: Deck;
  /** The figures that have had their test on the infected feature where they stand. */
  readonly tested: readonly number[];
  readonly spread: 'not-due' | 'due' | 'done';
}

export const covidState = defineSlice<CovidState>('covid-19', {
  tokens: [],
  inHand: false,
  deck: FULL_DECK,
  tested: [],
  spread: 'not-due',
});

export function tokensInSupply(game: Game): number {
  const { tokens, inHand } = covidState.of(game);
  return TOKENS - tokens.length - Number(inHand);
}

export function cardsInPile(game: Game): number {
  const { deck } = covidState.of(game);
  return CARDS.reduce((sum, card) => sum + deck[card], 0);
}

/** The ids of the features that hold any of these tokens. */
export function infectedBy(board: Board, tokens: readonly SegmentId[]): Set<number> {
  return new Set(tokens.map((token) => featureOf(board, token).id));
}

export function isInfected(game: Pick<Game, 'state'>, segment: SegmentId): boolean {
  const { board } = game.state;
  const { id } = featureOf(board, segment);
  return covidState.of(game).tokens.some((token) => featureOf(board, token).id === id);
}

declare module '../../engine/index.ts' {
  interface Moves {
    infect: Spot & { from?: Spot };
  }
}

declare module '../../engine/index.ts' {
  interface Events {
    'infection-enlarged': { player: Colour; kind: string; segment: SegmentId };
    'nowhere-to-infect': object;
    'token-lifted': { player: Colour; kind: string; segment: SegmentId; cured: boolean };
    infected: { player: Colour; kind: string; segment: SegmentId; cause: Cause };
    'test-due': AboutFigure & { cause: Cause };
    'test-spared': AboutFigure;
    tested: AboutFigure & { card: Card; cause: Card };
    'cards-reshuffled': object;
  }
}

declare module '../../engine/index.ts' {
  interface Position {
    readonly 'covid-19'?: {
      readonly tokens?: readonly Spot[];
      /** The cards drawn since the last shuffle. */
      readonly discards?: Partial<Deck>;
    };
  }
}
