import { anchorBeingRead } from '../common/reading-position.ts';

/** Marks the section being read, and closes the outline once one is chosen. */
export function setUpOutline(): void {
  const outline = document.getElementById('page-outline');
  if (!outline) return;
  const links = [...outline.querySelectorAll('a')];
  const headings = links.flatMap(({ hash }) => document.getElementById(hash.slice(1)) ?? []);
  let current: HTMLAnchorElement | undefined;

  // `scrollIntoView` would move the page as well.
  const keepInSight = (): void => {
    if (current) outline.scrollTop = current.offsetTop - outline.clientHeight / 2;
  };
  const mark = (): void => {
    const id = anchorBeingRead(headings)?.id;
    const link = links.find(({ hash }) => hash === `#${id}`);
    if (link === current) return;
    current?.removeAttribute('aria-current');
    current = link;
    current?.setAttribute('aria-current', 'location');
    if (!outline.matches(':hover')) keepInSight();
  };

  for (const event of ['scroll', 'hashchange']) addEventListener(event, mark);
  outline.addEventListener('toggle', keepInSight);
  for (const link of links) link.addEventListener('click', () => outline.hidePopover());
  mark();
}
