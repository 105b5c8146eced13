import {
  defineSlice,
  type Cause,
  type Colour,
  type Spot,
  type Square,
} from '../../engine/index.ts';

export const FLEAS = 18;
export const DELAY = 17;

export interface Outbreak {
  readonly number: number;
  readonly at: Square;
  readonly active: boolean;
}

export interface PlagueState {
  /** Ordinary tiles still to be played before a plague tile can be drawn. */
  readonly delay: number;
  /** Lowest number first. */
  readonly outbreaks: readonly Outbreak[];
  readonly fleas: readonly Square[];
  /** Those of `fleas` that lie latent side up. */
  readonly latent: readonly Square[];
  /** Whether a flea has been lifted off the board, and is not yet down again. */
  readonly inHand: boolean;
  /** This turn's spread: still to come, made, or cancelled by a new outbreak. */
  readonly spread: 'open' | 'done' | 'cancelled';
  readonly fled: boolean;
}

export const plagueState = defineSlice<PlagueState>('plague', {
  delay: DELAY,
  outbreaks: [],
  fleas: [],
  latent: [],
  inHand: false,
  spread: 'open',
  fled: false,
});

export function fleasInSupply({ fleas, inHand }: PlagueState): number {
  return FLEAS - fleas.length - Number(inHand);
}

declare module '../../engine/index.ts' {
  interface Moves {
    spread: { at: Square; from?: { at: Square } };
    flee: Spot & { from: Spot; figure?: string };
  }
}

declare module '../../engine/index.ts' {
  interface Events {
    outbreak: { number: number; at: Square };
    eradicated: { number: number; at: Square; cause: Cause };
    'flea-lifted': { player: Colour; at: Square; cause: 'active' | 'latent' };
    'flea-placed': { player: Colour; at: Square; cause: Cause };
    'fleas-woken': { count: number; squares: readonly Square[] };
    'fleas-cut-off': { count: number; squares: readonly Square[] };
  }
}

declare module '../../engine/index.ts' {
  interface Position {
    readonly plague?: {
      /** By default 0 once there is an outbreak, else 17 less the tiles laid after the first. */
      readonly delay?: number;
      /** Outbreak 1 first. */
      readonly outbreaks?: readonly { readonly at: Square; readonly eradicated?: boolean }[];
      readonly fleas?: readonly Square[];
    };
  }
}
