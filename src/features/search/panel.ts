/** The search box and its results, in the dialog or on the search page. */
import { setText } from '../../common/dom.ts';
import { loadStyles } from '../../common/fetch.ts';
import { $selection } from '../selection/store.ts';
import { loadFinder, type Answer, type Finder } from './finder.ts';
import { resultItem } from './result.ts';
import styles from './results.css?url';

const PAGE_SIZE = 10;

const panel = document.querySelector('.search') as HTMLElement;
const part = <T extends HTMLElement>(selector: string): T => panel.querySelector(selector) as T;
const [input, list] = [part<HTMLInputElement>('input'), part('ol')];
const [status, more] = [part('[role=status]'), part('[data-more]')];
const dialog = panel.closest('dialog');

let loading: Promise<Finder> | undefined;
let shown: { typed: string; answer: Answer; finder: Finder } | undefined;
let latest = 0;

function setState(state: 'empty' | 'loading' | 'found' | 'nothing' | 'failed', text = ''): void {
  panel.dataset['state'] = state;
  setText(status, text);
}

function showMore(): void {
  if (!shown) return;
  const { answer, finder } = shown;
  const next = answer.results.slice(list.children.length, list.children.length + PAGE_SIZE);
  list.append(...next.map((result) => resultItem(result, answer, finder.t)));
  more.hidden = list.children.length === answer.results.length;
}

function show(typed: string, answer: Answer, finder: Finder): void {
  shown = { typed, answer, finder };
  list.replaceChildren();
  showMore();
  dialog?.scrollTo(0, 0);
  const [query, count, words] = [typed.trim(), answer.results.length, answer.unknown.join(', ')];
  if (!query) setState('empty');
  else if (count === 0) setState('nothing', finder.t('search.live.nothing', { query }));
  else setState('found', finder.t(`search.live.${words ? 'without' : 'count'}`, { count, words }));
}

/** Shows the results for what is in the box. */
export async function search(): Promise<void> {
  const [run, typed] = [++latest, input.value];
  if (!shown) setState(typed ? 'loading' : 'empty', typed && panel.dataset['loading']);
  try {
    loading ??= loadFinder(panel.dataset['index'] ?? '', document.documentElement.lang);
    const [finder] = await Promise.all([loading, loadStyles(styles)]);
    const answer = await finder.find(typed, $selection.get().owned);
    if (run === latest) show(typed, answer, finder);
  } catch {
    if (run !== latest) return;
    loading = shown = undefined;
    list.replaceChildren();
    setState('failed', panel.dataset['failed']);
  }
}

function putInAddress(): void {
  const url = new URL(location.href);
  if (input.value) url.searchParams.set('q', input.value);
  else url.searchParams.delete('q');
  history.replaceState(history.state, '', url);
}

function links(): HTMLElement[] {
  return [...list.querySelectorAll('a')];
}

input.addEventListener('input', () => {
  void search();
  if (!dialog) putInAddress();
});

// Leaving the box puts a phone's keyboard away, and a second Enter follows the best result.
part('form').addEventListener('submit', async (event) => {
  event.preventDefault();
  if (shown?.typed !== input.value) await search();
  (links()[0] ?? input).focus();
});

more.addEventListener('click', () => {
  const count = list.children.length;
  showMore();
  links()[count]?.focus();
});

for (const sample of panel.querySelectorAll('[data-sample]'))
  sample.addEventListener('click', () => {
    input.value = sample.textContent.trim();
    input.dispatchEvent(new Event('input'));
    input.focus();
  });

panel.addEventListener('keydown', (event) => {
  // In a search box, the browser would spend the first Escape on emptying it.
  if (event.key === 'Escape' && dialog && !event.isComposing) {
    event.preventDefault();
    dialog.close();
  }
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const at = [input, ...links()].indexOf(event.target as HTMLElement);
  if (!step || at < 0) return;
  event.preventDefault();
  if (at + step > list.children.length) showMore();
  [input, ...links()][at + step]?.focus();
});

$selection.listen(() => void search());
