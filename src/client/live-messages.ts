import type { Messages } from '../i18n/message.ts';
import { makeTranslator, type Translate } from '../i18n/translator.ts';

/** Words the messages under `<of>.live`, which `<LiveMessages of>` has put in the page. */
export function liveMessages(of: string): Translate {
  const json = document.querySelector(`script[data-messages="${of}"]`)?.textContent ?? '{}';
  return makeTranslator(document.documentElement.lang, JSON.parse(json) as Messages);
}

/** Leaves an unchanged text alone, or a live region would read it out again. */
export function setText(element: Element | null, text: string): void {
  if (element && element.textContent !== text) element.textContent = text;
}
