/** What a page and a waiting service worker say to each other. */
export const TAKE_OVER = 'take-over';
export type Answer = 'taking-over' | 'other-pages-open';

export const WORKER_FILE = 'sw.js';
