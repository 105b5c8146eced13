import type { SegmentId } from '../../engine/board.ts';
import type { AboutFigure as Companion } from '../../engine/events.ts';
import type { Square } from '../../engine/geometry.ts';
import { defineSlice } from '../../engine/slice.ts';
import type { Spot } from '../../engine/spots.ts';
import type { Colour } from '../../engine/state.ts';

export interface DragonState {
  readonly dragon?: Square;
  /** During a flight: where the dragon has been, its starting tile first. */
  readonly flight?: readonly Square[];
  readonly fairy?: { readonly segment: SegmentId; readonly figure?: number };
  /** What this tile's princess or portal has already been used for. */
  readonly used?: 'princess' | 'portal';
}

export const dragonState = defineSlice<DragonState>('princess-and-dragon', {});

declare module '../../engine/moves.ts' {
  interface Moves {
    dragon: { at: Square };
    fairy: Spot & { figure?: string };
    princess: Spot & { player: Colour; figure?: string };
  }
}

declare module '../../engine/events.ts' {
  interface Events {
    'dragon-summoned': { at: Square };
    'flight-begun': { at: Square };
    'dragon-stepped': { player: Colour; at: Square; number: number };
    'flight-cut-short': { at: Square };
    'fairy-moved': Companion;
    'fairy-left-alone': object;
    'portal-used': { squares: readonly Square[] };
  }
}

declare module '../../engine/position.ts' {
  interface Position {
    readonly 'princess-and-dragon'?: {
      readonly dragon?: Square;
      /** With a `player`, she is with that player's follower there. */
      readonly fairy?: Spot & { readonly player?: Colour; readonly figure?: string };
    };
  }
}
