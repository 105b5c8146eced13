import type { Content } from '../content/model.ts';
import { fold } from '../selection/fold.ts';
import type { Grammar } from './words.ts';

export function grammarOf({ wording, glossary }: Content, language: string): Grammar {
  const { smallWords = [], endings = [] } = wording[language] ?? {};
  const firstWord = (text = ''): string => fold(text).split(' ')[0] ?? '';
  return {
    smallWords: smallWords.map(fold),
    endings: endings.map((pass) =>
      pass
        .map((rule) => {
          const [ending = '', replacement = ''] = rule.split('>').map(fold);
          return [ending, replacement] as const;
        })
        .sort(([a], [b]) => b.length - a.length),
    ),
    forms: glossary.flatMap(({ name, forms }) =>
      (forms[language] ?? []).map((form) => [fold(form), firstWord(name[language])] as const),
    ),
  };
}
