/** Finds the glossary's terms in a text. Build time only. */
import type { Term } from '../content/glossary.ts';
import type { Content } from '../content/model.ts';
import { grammarOf } from '../search/grammar.ts';
import { phraseOf, wordReader, type Word } from '../search/words.ts';

export interface Use {
  readonly term: Term;
  readonly start: number;
  readonly end: number;
}

/** How much of a word no ending can change. */
const ROOT = 3;

/** Stems are generous: "completion" is "complete" to them. A link should be surer than that. */
const LONGEST_ENDING = 3;

export function termFinder(content: Content, language: string): (text: string) => Use[] {
  const read = wordReader(grammarOf(content, language));
  const rootOf = (text: string, { start }: Word): string =>
    text.slice(start, start + ROOT).toLowerCase();
  const names = content.glossary
    .filter(({ unmarked }) => !unmarked.includes(language))
    .map((term) => {
      const name = term.name[language] ?? '';
      const words = read(name);
      // With their accents, which are all that tells "pré" from "près".
      const roots = [name, ...(term.forms[language] ?? [])].map((form) =>
        form.slice(0, ROOT).toLowerCase(),
      );
      return { term, words, roots, phrase: phraseOf(words) };
    })
    .sort((a, b) => b.words.length - a.words.length);

  return (text) => {
    const words = read(text);
    const uses: Use[] = [];
    words.forEach((first, at) => {
      if (first.start < (uses.at(-1)?.end ?? 0)) return;
      const found = names.find(({ words: own, roots, phrase }) => {
        const run = words.slice(at, at + own.length);
        return (
          phraseOf(run) === phrase &&
          roots.includes(rootOf(text, first)) &&
          first.folded.length <= (own[0]?.folded.length ?? 0) + LONGEST_ENDING &&
          !/[,.:;]/.test(text.slice(first.start, run.at(-1)?.end))
        );
      });
      const last = found && words[at + found.words.length - 1];
      if (found && last) uses.push({ term: found.term, start: first.start, end: last.end });
    });
    return uses;
  };
}
