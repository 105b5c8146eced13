import type { Translate } from '../i18n/translator.ts';

/** "Example 3a", or plain "Example" for one that has a name and no number. */
export function exampleName({ id }: { readonly id: string }, t: Translate): string {
  return /^\d/.test(id) ? t('example.numbered', { number: id }) : t('example.unnumbered');
}
