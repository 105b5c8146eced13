/** Where the reader is on the page. */

/** How far down the screen a reader is taken to be looking. */
const EYE_LINE = 0.3;

const topOf = (element: Element): number => element.getBoundingClientRect().top;

/** Where the page comes out from under the masthead. */
export function topEdge(): number {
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
