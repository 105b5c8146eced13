import { choiceIn, filterPage, knownOnly, originOf, ownChoice } from './choice.ts';

/**
 * For the script in `<head>`. An observer is called before the browser can paint what it has just
 * parsed, so nothing that the selection hides is ever seen, whatever its needs are made of.
 */
export function filterWhileParsing(): void {
  const linked = choiceIn(location.href);
  const owned = knownOnly(linked ?? ownChoice());
  if (!owned) return;

  document.documentElement.dataset['origin'] = originOf(linked);
  const observer = new MutationObserver(() => filterPage(owned));
  observer.observe(document, { childList: true, subtree: true });
  const finish = (): void => {
    observer.disconnect();
    filterPage(owned);
  };
  document.addEventListener('readystatechange', finish, { once: true });
}
