/** Keeps what the reader is looking at in the browser's history, for Back from a rule's page. */
import type { Target } from '../../play/targets.ts';

const VIEW_VERSION = 1;

export type PanelChoice = 'ask' | 'log' | 'tiles' | 'result' | 'none';

export interface KeptView {
  /** The number of moves made. The view is dropped if another tab has since played on. */
  readonly moves: number;
  readonly panel?: PanelChoice;
  /** What the referee was asked about. */
  readonly asked?: Target;
  /** The line of the log that is on the board. */
  readonly past?: number;
}

export function keepView(view: KeptView): void {
  try {
    history.replaceState({ version: VIEW_VERSION, view }, '');
  } catch {
    // Safari limits how often the history may change; the next change puts it right.
  }
}

/** A reload returns to the game itself. */
export function keptView(moves: number): KeptView | undefined {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const { version, view } = (history.state ?? {}) as { version?: number; view?: KeptView };
  const isCurrent = version === VIEW_VERSION && view?.moves === moves;
  return isCurrent && load?.type !== 'reload' ? view : undefined;
}
