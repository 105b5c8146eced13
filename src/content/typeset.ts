/** Where a language forbids a line break. */
export interface Typography {
  /** Signs that stay with the word before them. */
  readonly noBreakBefore: readonly string[];
  /** Signs and short words that stay with the word after them. */
  readonly noBreakAfter: readonly string[];
}

const NO_BREAK_SPACE = '\u00a0';

/** Makes those spaces unbreakable, so that editors type ordinary ones. */
export function typeset(text: string, { noBreakBefore, noBreakAfter }: Typography): string {
  return text.replace(/[ \n]+/g, (space, index: number) => {
    const next = text.charAt(index + space.length);
    // Only the last few characters can matter, and looking at all of them would be quadratic.
    const last = /\p{L}+$|.$/u.exec(text.slice(Math.max(0, index - 8), index))?.[0] ?? '';
    const inWord = /[’'-]/.test(text.charAt(index - last.length - 1));
    const sticks =
      noBreakBefore.includes(next) || (!inWord && noBreakAfter.includes(last.toLowerCase()));
    return sticks ? NO_BREAK_SPACE : space;
  });
}
