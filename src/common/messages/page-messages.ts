/** Messages for a script that is not an island, and so has no props to carry them. */
import { readPageData } from '../dom.ts';
import { makeTranslator, type Messages, type Translate } from './translator.ts';

/** All that the page's `<PageMessages>` hold. */
export function pageMessages(): Messages {
  return Object.fromEntries(readPageData<Messages>('messages').flatMap(Object.entries));
}

let translate: Translate | undefined;

/** Words one of the page's messages. */
export const t: Translate = (key, values) => {
  translate ??= makeTranslator(document.documentElement.lang, pageMessages());
  return translate(key, values);
};
