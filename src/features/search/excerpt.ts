import type { Word } from '../../common/stems.ts';

/** A stretch of plain text. */
export interface TextRun {
  readonly text: string;
  readonly isMatch: boolean;
}

const LONGEST = 30;
const LEAD_IN = 4;

/** `text` with its matches told apart; if it is long, only the stretch that has most of them. */
export function excerpt(
  text: string,
  words: readonly Word[],
  stems: ReadonlySet<string>,
): TextRun[] {
  const isMatch = ({ isSmall, stem }: Word): boolean => !isSmall && stems.has(stem);
  const matchesFrom = (start: number): number =>
    new Set(
      words
        .slice(start, start + LONGEST)
        .filter(isMatch)
        .map(({ stem }) => stem),
    ).size;
  const first = words
    .flatMap((word, at) => (isMatch(word) ? Math.min(at - LEAD_IN, words.length - LONGEST) : []))
    .reduce(
      (best, start) => (start > 0 && matchesFrom(start) > matchesFrom(best) ? start : best),
      0,
    );

  const shown = words.slice(first, first + LONGEST);
  const isCut = first + LONGEST < words.length;
  let at = first > 0 ? (shown[0]?.start ?? 0) : 0;
  const runs: TextRun[] = [{ text: first > 0 ? '… ' : '', isMatch: false }];
  for (const { start, end } of shown.filter(isMatch)) {
    runs.push(
      { text: text.slice(at, start), isMatch: false },
      { text: text.slice(start, end), isMatch: true },
    );
    at = end;
  }
  const rest = isCut ? `${text.slice(at, shown.at(-1)?.end)}…` : text.slice(at);
  return [...runs, { text: rest, isMatch: false }].filter((run) => run.text);
}
