/** Back from a link within the page, the focus returns to that link, which no browser does itself. */
import { historyState } from '../common/history-state.ts';

const kept = historyState<number>('leftBy', 1);
const links = new Map<unknown, HTMLAnchorElement>();

function rememberLink({ target }: MouseEvent): void {
  const link = target instanceof Element ? target.closest('a') : null;
  if (!link?.hash || link.pathname !== location.pathname) return;
  // An entry of the history outlives a reload, so a plain count could name another link.
  const leftBy = performance.timeOrigin + performance.now();
  links.set(leftBy, link);
  kept.write(leftBy);
}

function focusLink(): void {
  const link = links.get(kept.read());
  // The browser moves the focus to the entry's own fragment after this event.
  if (link) setTimeout(() => link.focus({ preventScroll: true }));
}

export function setUpFocusReturn(): void {
  document.addEventListener('click', rememberLink);
  addEventListener('popstate', focusLink);
}
