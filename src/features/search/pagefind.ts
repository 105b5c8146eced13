/** All that the browser asks of Pagefind: which records hold a stem. */
import { tokenOf } from './model.ts';

export interface Hit {
  readonly address: string;
  /** How much the record is about the stem. Scores for different stems cannot be compared. */
  readonly score: number;
}

/** The stem must be one of the lexicon's. It rejects if any file of the index fails to arrive. */
export type HitsFor = (stem: string) => Promise<Hit[]>;

interface PagefindResult {
  readonly id: string;
  readonly score: number;
  data(): Promise<{ raw_url: string }>;
}

interface Pagefind {
  createInstance(options: { basePath: string; noWorker: boolean }): {
    search(term: string): Promise<{ results: PagefindResult[] }>;
  };
}

let failures = 0;

async function importPagefind(folder: string): Promise<Pagefind> {
  // A browser remembers a module that failed to load, so each new try needs a new address.
  const address = `${folder}pagefind.js${failures > 0 ? `?try=${failures}` : ''}`;
  try {
    return (await import(/* @vite-ignore */ address)) as Pagefind;
  } catch (error) {
    failures++;
    throw error;
  }
}

export async function openIndex(folder: string): Promise<HitsFor> {
  const index = (await importPagefind(folder)).createInstance({ basePath: folder, noWorker: true });
  // `data` also cuts an excerpt, which is too slow to repeat for every hit at every key.
  const addresses = new Map<string, string>();

  async function toHit(result: PagefindResult): Promise<Hit> {
    const address = addresses.get(result.id) ?? (await result.data()).raw_url;
    addresses.set(result.id, address);
    return { address, score: result.score };
  }

  return async function hitsFor(stem) {
    const { results } = await index.search(tokenOf(stem));
    // Pagefind takes a file that it could not fetch for an empty one.
    if (results.length === 0) throw new Error(`The index did not load for "${stem}".`);
    return Promise.all(results.map(toHit));
  };
}
