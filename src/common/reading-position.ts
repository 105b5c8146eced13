/** Where the reader is on the page. */
import { isLaidOut, isShown } from './dom.ts';

/** How far down the screen a reader is taken to be looking. */
const EYE_LINE = 0.3;

/** Ids inside a drawing or an island are not addresses, and a folded note is not being read. */
const ANCHORS = 'main [id]:not(svg *, astro-island *, details:not([open]) *)';

const topOf = (element: Element): number => element.getBoundingClientRect().top;

export function laidOutAnchors(): Element[] {
  return [...document.querySelectorAll(ANCHORS)].filter(isLaidOut);
}

/** Where the page comes out from under the masthead. */
function topEdge(): number {
  return Math.max(0, document.querySelector('.masthead')?.getBoundingClientRect().bottom ?? 0);
}

/** The last sections of a page cannot reach the top, so there only the address can tell. */
function targetAtTheEnd(): Element | undefined {
  const target = document.querySelector('main :target');
  const atTheEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  return target && atTheEnd && topOf(target) >= 0 ? target : undefined;
}

/** Of these anchors, in the page's order, the one being read. None at the top of the page. */
export function anchorBeingRead(anchors: readonly Element[]): Element | undefined {
  if (scrollY === 0) return undefined;
  const target = targetAtTheEnd();
  if (target) return anchors.findLast((anchor) => topOf(anchor) <= topOf(target));
  const edge = topEdge();
  const reached = anchors.filter((anchor) => topOf(anchor) < innerHeight * EYE_LINE);
  return reached.find((anchor) => topOf(anchor) > edge - 1) ?? reached.at(-1);
}

/** Makes a change to the page, and scrolls so that what the reader was looking at stays put. */
export function keepingPlace(change: () => void): void {
  const candidates = scrollY > 0 ? document.querySelectorAll('main :is(h2,h3,h4,h5,p,li,tr)') : [];
  const edge = topEdge();
  const ahead = [...candidates]
    .filter(isLaidOut)
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.top > edge - 1);
  change();
  // The browser's own scroll anchoring gives up when its anchor is hidden, and Safari has none.
  const kept = ahead.find(({ element }) => isShown(element));
  if (kept && kept.box.top < innerHeight)
    scrollBy({ top: kept.element.getBoundingClientRect().top - kept.box.top, behavior: 'instant' });
}
