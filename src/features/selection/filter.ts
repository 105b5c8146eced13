import { meets, parseNeeds } from '../../common/needs.ts';
import type { Choice } from './choice.ts';

/** Marks what `owned` does not cover with `data-unowned`, which the style sheet hides. */
export function filterPage(owned: Choice): void {
  document.documentElement.toggleAttribute('data-chosen', Boolean(owned));
  for (const element of document.querySelectorAll<HTMLElement>('[data-needs]'))
    element.toggleAttribute(
      'data-unowned',
      Boolean(owned && !meets(owned, parseNeeds(element.dataset['needs'] ?? ''))),
    );
}
