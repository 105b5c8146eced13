/** Shows a rule in a second language, taken from the same page in that language. */
import { element } from '../../common/dom.ts';
import { fetchElement, loadStyles } from '../../common/fetch.ts';
import { stored } from '../../common/storage.ts';
import styles from './beside.css?url';
import { sayTranslationFailed } from './failure.ts';

const TITLE = '.entry-title, .interaction-title a';
const TEXT = ':is(:scope, :scope > [data-why]) > :is(p, ul, ol):not([class])';

const storedSecond = stored('second-language', 1, (value) => typeof value === 'string');
const choices = (document.getElementById('beside-choices') as HTMLTemplateElement).content;

async function translation(rule: HTMLElement, choice: HTMLButtonElement): Promise<HTMLElement> {
  const [other] = await Promise.all([fetchElement(choice.value, rule.id), loadStyles(styles)]);
  const languages = document.importNode(choices, true);
  for (const button of languages.querySelectorAll('button'))
    button.setAttribute('aria-pressed', String(button.lang === choice.lang));
  const title = element('b', {}, other.querySelector(TITLE)?.textContent ?? '');
  const text = element('div', { lang: choice.lang }, title, ...other.querySelectorAll(TEXT));
  return element('div', { class: 'beside' }, text, languages);
}

async function show(button: HTMLButtonElement, language: string | undefined): Promise<void> {
  const rule = button.parentElement as HTMLElement;
  const all = [...choices.querySelectorAll('button')];
  const choice = all.find(({ lang }) => lang === language) ?? (all[0] as HTMLButtonElement);
  const panel = await translation(rule, choice);
  rule.querySelectorAll('.beside, [role=alert]').forEach((earlier) => earlier.remove());
  button.after(panel);
  button.setAttribute('aria-expanded', 'true');
  panel.scrollIntoView({ block: 'nearest' });

  for (const each of panel.querySelectorAll('button'))
    each.addEventListener('click', async () => {
      storedSecond.write(each.lang);
      try {
        await show(button, each.lang);
        rule.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
      } catch {
        sayTranslationFailed(button);
      }
    });
}

export async function toggleBeside(button: HTMLButtonElement): Promise<void> {
  const open = button.parentElement?.querySelector('.beside');
  if (!open) return show(button, storedSecond.read());
  open.remove();
  button.setAttribute('aria-expanded', 'false');
}
