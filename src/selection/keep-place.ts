/** Makes a change to the page, and scrolls so that what the reader was looking at stays put. */
export function keepingPlace(change: () => void): void {
  const candidates = scrollY > 0 ? document.querySelectorAll('main :is(h2,h3,h4,h5,p,li,tr)') : [];
  const ahead = [...candidates]
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.height > 0 && box.top >= 0);
  change();
  // The browser's own scroll anchoring gives up when its anchor is hidden, and Safari has none.
  const kept = ahead.find(({ element }) => element.getClientRects().length > 0);
  if (kept && kept.box.top < innerHeight)
    scrollBy({ top: kept.element.getBoundingClientRect().top - kept.box.top, behavior: 'instant' });
}
