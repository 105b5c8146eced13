/** Back from a link within the page, the focus returns to that link, which no browser does itself. */

const links = new Map<unknown, HTMLAnchorElement>();

function rememberLink({ target }: MouseEvent): void {
  const link = target instanceof Element ? target.closest('a') : null;
  if (!link?.hash || link.pathname !== location.pathname) return;
  // An entry of the history outlives a reload, so a plain count could name another link.
  const leftBy = performance.timeOrigin + performance.now();
  links.set(leftBy, link);
  history.replaceState({ ...(history.state as object | null), leftBy }, '');
}

function focusLink({ state }: PopStateEvent): void {
  const link = links.get((state as { leftBy?: number } | null)?.leftBy);
  // The browser moves the focus to the entry's own fragment after this event.
  if (link) setTimeout(() => link.focus({ preventScroll: true }));
}

export function setUpFocusReturn(): void {
  document.addEventListener('click', rememberLink);
  addEventListener('popstate', focusLink);
}
