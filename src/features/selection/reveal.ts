/** Makes sure that a link lands on its target, even one that is filtered out or folded away. */
import { t } from '../../common/messages/page-messages.ts';
import { updateTallies } from './tallies.ts';

const WHY = 'why-hidden';

function whyHidden({ dataset }: HTMLElement): HTMLElement {
  const why = document.createElement('p');
  why.className = WHY;
  why.textContent = t('selection.live.revealed');
  import('./explain.ts')
    .then(async ({ explain }) => (why.textContent = await explain(dataset['needs'] ?? '')))
    // With no network, the shorter reason stands.
    .catch(() => undefined);
  return why;
}

function showUnowned(target: HTMLElement): boolean {
  const unowned = target.closest<HTMLElement>('[data-unowned]');
  if (!unowned) return false;
  if (unowned.querySelector(`.${WHY}`) && target.hasAttribute('data-revealed')) return true;

  for (const element of document.querySelectorAll('[data-unowned]'))
    if (element.contains(target) || target.contains(element))
      element.toggleAttribute('data-revealed', true);
  unowned.querySelectorAll(`.${WHY}`).forEach((earlier) => earlier.remove());
  const why = whyHidden(unowned);
  if (target !== unowned) target.before(why);
  else (target.querySelector('[data-why]') ?? target).append(why);
  updateTallies();
  return true;
}

function unfold(target: HTMLElement): boolean {
  const folded = [...document.querySelectorAll('details')].filter(
    (details) => !details.open && details.contains(target),
  );
  for (const details of folded) details.open = true;
  return folded.length > 0;
}

function targetOf(hash: string): HTMLElement | null {
  try {
    return document.getElementById(decodeURIComponent(hash.slice(1)));
  } catch {
    return null;
  }
}

/** Shows the element that `hash` names. One that was in plain view is left to the browser. */
export function reveal(hash = location.hash): void {
  const target = targetOf(hash);
  if (!target || ![showUnowned(target), unfold(target)].includes(true)) return;
  target.scrollIntoView({ behavior: 'instant' });
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

export function forgetRevealed(): void {
  document.querySelectorAll(`.${WHY}`).forEach((why) => why.remove());
  for (const name of ['data-revealed', 'data-showing-all'])
    for (const element of document.querySelectorAll('[data-revealed], [data-entries]'))
      element.removeAttribute(name);
}

export function watchLinks(): void {
  reveal();
  addEventListener('hashchange', () => reveal());
  // Following a link to the address that is already showing fires no event.
  addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('a')?.href === location.href) reveal();
  });
}
