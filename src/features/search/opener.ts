/** The only part of search that every page loads. */
import { isPlainClick } from '../../common/dom.ts';

const panel = document.querySelector('.search') as HTMLElement;
const input = panel.querySelector('input') as HTMLInputElement;
const dialog = panel.closest('dialog');

function start(): void {
  panel.dataset['state'] ||= 'loading';
  import('./panel.ts').then(
    ({ search }) => search(),
    () => {
      panel.dataset['state'] = 'failed';
      panel.querySelector('[role=status]')?.replaceChildren(panel.dataset['failed'] ?? '');
    },
  );
}

function open(event: Event): void {
  event.preventDefault();
  if (!dialog?.open) dialog?.showModal();
  input.focus();
  input.select();
  start();
}

addEventListener('keydown', (event) => {
  const { key, ctrlKey, metaKey, target } = event;
  const isCommand = ctrlKey || metaKey;
  const isTyping = (target as Element).closest?.('input, textarea, select, [contenteditable]');
  if (isCommand ? /^k$/i.test(key) : key === '/' && !isTyping) open(event);
});

const button = document.querySelector<HTMLElement>('.search-button');
button?.addEventListener('click', (event) => isPlainClick(event) && open(event));
dialog?.addEventListener('click', ({ target }) => {
  if (target === dialog || (target as Element).closest('a, [data-close]')) dialog.close();
});

if (!dialog) {
  input.value = new URLSearchParams(location.search).get('q') ?? '';
  if (!input.value) input.focus();
  start();
}
