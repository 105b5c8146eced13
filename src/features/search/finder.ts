/**
 * Answers questions from one language's index. Pagefind wants every word of a query to match,
 * so it is asked for one stem at a time, and `rank` puts the answers together.
 */
import { fetchJson } from '../../common/fetch.ts';
import { stemsOf, wordReader } from '../../common/stems.ts';
import type { Choice } from '../selection/choice.ts';
import { excerpt, type TextRun } from './excerpt.ts';
import { LEXICON_FILE, type Lexicon } from './model.ts';
import { openIndex, type HitsFor } from './pagefind.ts';
import { questionReader } from './question.ts';
import { rank, type Candidate, type Result } from './rank.ts';

export interface Answer {
  readonly results: readonly Result[];
  /** The question's words that no text has. */
  readonly unknown: readonly string[];
  /** Marks the question's words in one of a result's texts. */
  mark(text: string): TextRun[];
}

export type Finder = (typed: string, owned: Choice) => Promise<Answer>;

function makeFinder(lexicon: Lexicon, hitsFor: HitsFor): Finder {
  const read = wordReader(lexicon.own.grammar);
  const readQuestion = questionReader(lexicon);
  const records = new Map(
    lexicon.records.map((record) => {
      const titleStems = stemsOf(read(record.title));
      const terms = (record.terms ?? []).map((term) => stemsOf(read(term)));
      return [record.address, { record, titleStems, terms }];
    }),
  );

  function candidateAt(address: string, matches: Candidate['matches']): Candidate {
    const found = records.get(address);
    if (!found) throw new Error('The index and the lexicon are from different releases.');
    return { ...found, matches };
  }

  return async (typed, owned) => {
    const question = readQuestion(typed);
    const matchesAt = new Map<string, Map<string, number>>();
    for (const stem of new Set(question.topics.flat().flatMap(({ sense }) => sense))) {
      const hits = await hitsFor(stem);
      const best = Math.max(...hits.map(({ score }) => score));
      for (const { address, score } of hits)
        matchesAt.set(address, (matchesAt.get(address) ?? new Map()).set(stem, score / best));
    }
    const candidates = [...matchesAt].map(([address, matches]) => candidateAt(address, matches));
    return {
      results: rank(question, candidates, records.size, owned),
      unknown: question.unknown,
      mark: (text) => excerpt(text, read(text), question.stems),
    };
  };
}

export async function loadFinder(folder: string): Promise<Finder> {
  const [hitsFor, lexicon] = await Promise.all([
    openIndex(folder),
    fetchJson<Lexicon>(folder + LEXICON_FILE),
  ]);
  // Fetches the index while the reader types, and fails at once if it cannot be had.
  await hitsFor(lexicon.stems[0] ?? '');
  return makeFinder(lexicon, hitsFor);
}
