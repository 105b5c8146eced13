/**
 * Answers questions from one language's index. Pagefind wants every word of a query to match,
 * so it is asked for one stem at a time, and `rank` puts the answers together.
 */
import { fetchOk } from '../../common/fetch.ts';
import { makeTranslator, type Translate } from '../../common/messages/translator.ts';
import { stemsOf, wordReader } from '../../common/stems.ts';
import type { Choice } from '../selection/choice.ts';
import { excerpt, type TextRun } from './excerpt.ts';
import { LEXICON_FILE, tokenOf, type Lexicon } from './model.ts';
import { questionReader } from './question.ts';
import { rank, type Candidate, type Result } from './rank.ts';

interface Hit {
  readonly id: string;
  readonly score: number;
  data(): Promise<{ raw_url: string }>;
}

interface Pagefind {
  createInstance(options: { basePath: string; noWorker: boolean }): {
    search(term: string): Promise<{ results: Hit[] }>;
  };
}

export interface Answer {
  readonly results: readonly Result[];
  readonly unknown: readonly string[];
  /** Marks the question's words in one of a result's texts. */
  mark(text: string): TextRun[];
}

export interface Finder {
  find(typed: string, owned: Choice): Promise<Answer>;
  readonly t: Translate;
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

export async function loadFinder(folder: string, language: string): Promise<Finder> {
  const [pagefind, lexicon] = await Promise.all([
    importPagefind(folder),
    fetchOk(folder + LEXICON_FILE).then((response) => response.json() as Promise<Lexicon>),
  ]);
  const index = pagefind.createInstance({ basePath: folder, noWorker: true });
  const read = wordReader(lexicon.own.grammar);
  const readQuestion = questionReader(lexicon);
  const records = new Map(lexicon.records.map((record) => [record.address, record]));
  const loaded = new Map<string, Omit<Candidate, 'matches'>>();

  async function hitsFor(stem: string): Promise<Hit[]> {
    const { results } = await index.search(tokenOf(stem));
    // Pagefind takes a file that it could not fetch for an empty one.
    if (results.length === 0) throw new Error(`The index did not load for "${stem}".`);
    return results;
  }

  async function candidateOf(hit: Hit, matches: Candidate['matches']): Promise<Candidate> {
    let known = loaded.get(hit.id);
    if (!known) {
      const record = records.get((await hit.data()).raw_url);
      if (!record) throw new Error('The index and the lexicon are from different releases.');
      const [titleStems = [], ...terms] = [record.title, ...(record.terms ?? [])].map((text) =>
        stemsOf(read(text)),
      );
      loaded.set(hit.id, (known = { record, titleStems, terms }));
    }
    return { ...known, matches };
  }

  async function find(typed: string, owned: Choice): Promise<Answer> {
    const question = readQuestion(typed);
    const { stems } = question;
    const found = new Map<string, { hit: Hit; matches: Map<string, number> }>();
    for (const stem of new Set(question.topics.flat().flatMap(({ sense }) => sense))) {
      const hits = await hitsFor(stem);
      const best = Math.max(...hits.map(({ score }) => score));
      for (const hit of hits) {
        const matches = found.get(hit.id)?.matches ?? new Map<string, number>();
        found.set(hit.id, { hit, matches: matches.set(stem, hit.score / best) });
      }
    }
    const candidates = await Promise.all(
      [...found.values()].map(({ hit, matches }) => candidateOf(hit, matches)),
    );
    return {
      results: rank(question, candidates, records.size, owned),
      unknown: question.unknown,
      mark: (text) => excerpt(text, read(text), stems),
    };
  }

  // Brings the index in while the reader types, and shows at once if it cannot be had.
  await hitsFor(lexicon.stems[0] ?? '');
  return { find, t: makeTranslator(language, lexicon.messages) };
}
