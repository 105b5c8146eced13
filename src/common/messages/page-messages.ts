import { makeTranslator, type Messages, type Translate } from './translator.ts';

/** Words the messages under `<of>.live`, which `<LiveMessages of>` has put in the page. */
export function pageMessages(of: string): Translate {
  const json = document.querySelector(`script[data-messages="${of}"]`)?.textContent ?? '{}';
  return makeTranslator(document.documentElement.lang, JSON.parse(json) as Messages);
}
