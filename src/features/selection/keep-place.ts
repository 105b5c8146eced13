import { topEdge } from '../../common/reading-position.ts';

/** Makes a change to the page, and scrolls so that what the reader was looking at stays put. */
export function keepingPlace(change: () => void): void {
  const candidates = scrollY > 0 ? document.querySelectorAll('main :is(h2,h3,h4,h5,p,li,tr)') : [];
  const edge = topEdge();
  const ahead = [...candidates]
    // What is folded away has a box too, though nobody can be reading it.
    .filter((element) => element.checkVisibility())
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.top > edge - 1);
  change();
  // The browser's own scroll anchoring gives up when its anchor is hidden, and Safari has none.
  const kept = ahead.find(({ element }) => element.checkVisibility());
  if (kept && kept.box.top < innerHeight)
    scrollBy({ top: kept.element.getBoundingClientRect().top - kept.box.top, behavior: 'instant' });
}
