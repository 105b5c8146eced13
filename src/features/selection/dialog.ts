/** The dialog in which the reader ticks what they own. */
import { setText } from '../../common/dom.ts';
import './dialog.css';
import { matchesQuery } from '../../common/fold.ts';
import { boxOf } from '../../common/needs.ts';
import { pageList, withChoice } from './choice.ts';
import { $selection, choose, type Selection } from './store.ts';
import { t } from '../../common/messages/page-messages.ts';
import { tickOf, withTick } from './ticks.ts';

const dialog = document.getElementById('selector') as HTMLDialogElement;
const part = <T extends HTMLElement>(name: string): T =>
  document.getElementById(`selector-${name}`) as T;
const [filter, link] = [part<HTMLInputElement>('filter'), part<HTMLInputElement>('link')];
const inputs = [...dialog.querySelectorAll<HTMLInputElement>('input[name=own]')];
const boxes = [...dialog.querySelectorAll<HTMLElement>('[data-box]')];
const ownable = pageList('ownable');

function show({ owned }: Selection): void {
  for (const input of inputs) {
    const tick = tickOf(ownable, owned ?? [], input.value);
    input.checked = tick === 'all';
    input.indeterminate = tick === 'some';
  }
  link.value = withChoice(location.href, owned);
  setText(part('copied'), '');
}

function namesOf(element: HTMLElement | null): string {
  return `${element?.textContent} ${element?.dataset['name']} ${element?.dataset['also']}`;
}

function applyFilter(): void {
  for (const box of boxes) {
    const [own = '', ...components] = [...box.querySelectorAll<HTMLElement>('[data-name]')].map(
      namesOf,
    );
    const byName = matchesQuery(own, filter.value);
    const byComponent =
      !byName && components.some((names) => matchesQuery(`${own} ${names}`, filter.value));
    box.hidden = !byName && !byComponent;
    const details = box.querySelector('details');
    if (details) details.open = byComponent || box.querySelector(':indeterminate') !== null;
  }
  const isEmpty = boxes.every((box) => box.hidden);
  setText(
    part('no-match'),
    isEmpty ? t('selection.live.no-match', { query: filter.value.trim() }) : '',
  );
}

async function copyLink(): Promise<void> {
  try {
    await navigator.clipboard.writeText(link.value);
    setText(part('copied'), t('selection.live.copied'));
  } catch {
    link.focus();
    link.select();
    setText(part('copied'), t('selection.live.not-copied'));
  }
}

for (const input of inputs)
  input.addEventListener('change', () =>
    choose(withTick(ownable, $selection.get().owned ?? [], input.value, input.checked)),
  );
filter.addEventListener('input', applyFilter);
link.addEventListener('focus', () => link.select());
part('all').addEventListener('click', () => choose(ownable.filter((id) => id === boxOf(id))));
part('none').addEventListener('click', () => choose([]));
part('copy').addEventListener('click', () => void copyLink());
dialog.addEventListener('click', ({ target }) => {
  if (target === dialog || (target as Element).closest('[data-close]')) dialog.close();
});
$selection.listen(show);

export function openDialog(): void {
  show($selection.get());
  filter.value = '';
  applyFilter();
  dialog.showModal();
}
