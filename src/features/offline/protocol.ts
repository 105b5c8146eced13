/** What the worker shares with the page and the build, which cannot import it: its globals differ. */
import type { PrecacheEntry } from 'workbox-precaching';

export const WORKER_FILE = 'sw.js';

/** What the build writes into a worker. */
export interface Release {
  readonly files: PrecacheEntry[];
  /** The page to show, with no network, for an address that the release does not hold. */
  readonly notFound?: string;
}

/** What a page sends to a waiting worker, and what that answers. */
export const TAKE_OVER = 'take-over';
export type TakeOverAnswer = 'taking-over' | 'other-pages-open';
