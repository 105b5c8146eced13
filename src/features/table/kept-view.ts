/** Keeps what the reader is looking at in the browser's history, for Back from a rule's page. */
import type { Target } from '../../play/targets.ts';

const VIEW_VERSION = 1;

export type PanelChoice = 'ask' | 'log' | 'result' | 'none';

export interface KeptView {
  /** The number of moves made. The view is dropped if another tab has since played on. */
  readonly moves: number;
  readonly panel?: PanelChoice;
  /** What the referee was asked about. */
  readonly asked?: Target;
  /** The line of the log that is on the board. */
  readonly past?: number;
  /** The line of the final scoring that is lit up. */
  readonly score?: number;
}

interface Entry {
  readonly tableView?: KeptView & { readonly version: number };
}

function entry(): Entry {
  return (history.state ?? {}) as Entry;
}

export function keepView(view: KeptView | undefined): void {
  if (!view && !entry().tableView) return;
  try {
    history.replaceState({ ...entry(), tableView: view && { ...view, version: VIEW_VERSION } }, '');
  } catch {
    // Safari limits how often the history may change; the next change puts it right.
  }
}

/** A reload returns to the game itself. */
export function keptView(moves: number): KeptView | undefined {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const view = entry().tableView;
  const isCurrent = view?.version === VIEW_VERSION && view.moves === moves;
  return isCurrent && load?.type !== 'reload' ? view : undefined;
}
