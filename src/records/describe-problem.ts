import { keyIn, type Translate } from '../common/messages/translator.ts';
import type { Problem } from './problem.ts';

/** Says what is wrong with a file, and the likely fix. The caller adds the file and line. */
export function describeProblem(t: Translate, { code, values, suggestion }: Problem): string {
  const cause = t(keyIn('problem', code), values);
  return suggestion ? `${cause} ${t('problem.suggestion', { suggestion })}` : cause;
}
