/** Keeps the page in step with the selection. The dialog's own code loads when it is first opened. */
import { setText } from '../../common/dom.ts';
import { boxOf } from '../../common/needs.ts';
import { filterPage } from './filter.ts';
import { keepingPlace } from './keep-place.ts';
import { carrySelection } from './links.ts';
import { openSelector } from './open-dialog.ts';
import { forgetRevealed, watchLinks } from './reveal.ts';
import { $selection, forgetChoice, leaveLink, save, type Selection } from './store.ts';
import { t } from '../../common/messages/page-messages.ts';
import { updateTallies } from './tallies.ts';

function show({ owned, origin }: Selection): void {
  filterPage(owned);
  document.documentElement.dataset['origin'] = origin;
  updateTallies();
  const count = new Set(owned?.map(boxOf)).size;
  for (const button of document.querySelectorAll('.selector-button')) {
    setText(button.querySelector('[data-count]'), owned ? String(count) : '');
    setText(
      button.querySelector('[data-spoken]'),
      owned ? t('selection.live.chosen', { count }) : '',
    );
  }
}

const ACTIONS: Record<string, (button: HTMLElement) => void> = {
  open: () => void openSelector(),
  keep: () => save($selection.get().owned ?? []),
  leave: leaveLink,
  forget: forgetChoice,
  toggle(button) {
    button.closest('[data-entries]')?.toggleAttribute('data-showing-all');
    updateTallies();
  },
};

addEventListener('click', ({ target }) => {
  const button = target instanceof Element && target.closest<HTMLElement>('[data-selection]');
  if (!button) return;
  ACTIONS[button.dataset['selection'] ?? '']?.(button);
  // A button that has done its job and gone would take the keyboard's place with it.
  if (!button.checkVisibility()) {
    const around = button.closest<HTMLElement>('dialog, main');
    around?.setAttribute('tabindex', '-1');
    around?.focus({ preventScroll: true });
  }
});

let shown = $selection.get();
show(shown);
$selection.listen((selection) =>
  keepingPlace(() => {
    if (selection.owned?.join() !== shown.owned?.join()) forgetRevealed();
    show((shown = selection));
  }),
);
carrySelection();
watchLinks();
