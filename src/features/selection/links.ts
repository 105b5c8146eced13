/** Carries a selection that lives in the address along the links to our other pages. */
import { choiceIn, withChoice } from './choice.ts';
import { $selection, carried } from './store.ts';

const rewritten = new WeakSet<HTMLAnchorElement>();

function rewrite(link: HTMLAnchorElement): void {
  const isPage = link.origin === location.origin && link.pathname.endsWith('/');
  if (!isPage || link.getAttribute('href')?.startsWith('#')) return;
  // A link that an editor gave a selection of its own keeps it.
  if (choiceIn(link.href) && !rewritten.has(link)) return;
  if ($selection.get().origin !== 'own') {
    rewritten.add(link);
    link.href = carried(link.href);
  } else if (rewritten.delete(link)) link.href = withChoice(link.href, undefined);
}

export function carrySelection(): void {
  $selection.subscribe(() =>
    document.querySelectorAll<HTMLAnchorElement>('a[href]').forEach(rewrite),
  );
  // Other scripts add and change links, so each is looked at again as it is about to be used.
  for (const type of ['pointerdown', 'focusin', 'click'])
    addEventListener(type, ({ target }) => {
      const link = target instanceof Element && target.closest('a[href]');
      if (link instanceof HTMLAnchorElement) rewrite(link);
    });
}
