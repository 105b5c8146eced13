/** Shows a rule in a second language, taken from the same page in that language. */
import { element, readPageData } from '../../common/dom.ts';
import { fetchElement } from '../../common/fetch.ts';
import { t } from '../../common/messages/page-messages.ts';
import { stored } from '../../common/storage.ts';

/** This page in another language. */
export interface TranslatedPage {
  readonly language: string;
  readonly languageName: string;
  readonly address: string;
}

const TITLE = '.entry-title, .interaction-title a';
const TEXT = ':is(:scope, :scope > [data-why]) > :is(p, ul, ol):not([class])';

const storedLanguage = stored('second-language', 1, (value) => typeof value === 'string');

const buttonOf = (rule: HTMLElement): Element | null =>
  rule.querySelector(':scope > .translation-button');

function languageButtons(pages: readonly TranslatedPage[], shown: TranslatedPage): HTMLElement {
  const buttons = pages.map(({ language, languageName }) =>
    element(
      'button',
      { lang: language, 'aria-pressed': String(language === shown.language) },
      languageName,
    ),
  );
  const attributes = { class: 'no-print', role: 'group', 'aria-label': t('translation.choose') };
  return element('div', attributes, ...buttons);
}

async function showTranslation(rule: HTMLElement, language: string | undefined): Promise<void> {
  const pages = readPageData<TranslatedPage[]>('translated-pages').flat();
  const page = pages.find((each) => each.language === language) ?? pages[0];
  if (!page) return;
  const other = await fetchElement(page.address, rule.id);
  const title = element('b', {}, other.querySelector(TITLE)?.textContent ?? '');
  const text = element('div', { lang: page.language }, title, ...other.querySelectorAll(TEXT));
  const panel = element('div', { class: 'translation' }, text, languageButtons(pages, page));

  rule.querySelector('.translation')?.remove();
  buttonOf(rule)?.after(panel);
  buttonOf(rule)?.setAttribute('aria-expanded', 'true');
  panel.scrollIntoView({ block: 'nearest' });
}

export async function chooseLanguage(rule: HTMLElement, language: string): Promise<void> {
  storedLanguage.write(language);
  await showTranslation(rule, language);
  rule.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
}

export async function toggleTranslation(rule: HTMLElement): Promise<void> {
  const panel = rule.querySelector('.translation');
  if (!panel) return showTranslation(rule, storedLanguage.read());
  panel.remove();
  buttonOf(rule)?.setAttribute('aria-expanded', 'false');
}
