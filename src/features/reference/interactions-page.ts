/** Narrows the list of interactions to a pair that the reader picks, whatever they own. */
import { setText } from '../../common/dom.ts';
import { t } from '../../common/messages/page-messages.ts';
import { boxOf, parseNeeds } from '../../common/needs.ts';
import { whoseSelection } from '../selection/store.ts';
import { afterTallying, shownEntries, updateTallies } from '../selection/tallies.ts';
import { keepInAddress } from './address-form.ts';

/** Two expansions that are alternatives to each other do not thereby interact. */
function concernsPicked({ dataset }: HTMLElement, picked: readonly string[]): boolean {
  return parseNeeds(dataset['needs'] ?? '').some((ids) =>
    picked.every((box) => ids.map(boxOf).includes(box)),
  );
}

export function setUpInteractionsPage(): void {
  const form = document.querySelector('form.pair') as HTMLFormElement;
  const list = document.querySelector('.pairs') as HTMLElement;
  let picked: string[] = [];

  afterTallying(() => {
    const [first, second] = picked.map((id) => form.querySelector(`[value="${id}"]`)?.textContent);
    const message = second ? 'pair' : first ? 'one' : 'mine';
    const count = shownEntries().length;
    setText(
      form.querySelector('[role=status]'),
      t(`interactionsPage.live.${message}`, { count, first, second, whose: whoseSelection() }),
    );
  });

  keepInAddress(form, (values) => {
    picked = [...new Set(Object.values(values))];
    list.toggleAttribute('data-showing-all', picked.length > 0);
    for (const element of list.querySelectorAll<HTMLElement>('[data-entry]'))
      element.hidden = !concernsPicked(element, picked);
    for (const section of list.querySelectorAll<HTMLElement>('section'))
      section.hidden = !section.querySelector('[data-entry]:not([hidden])');
    updateTallies();
  });
}
