import { anchorBeingRead, laidOutAnchors } from '../common/reading-position.ts';
import { storedLanguage } from './preferences.ts';

function currentHash(): string {
  const anchor = anchorBeingRead(laidOutAnchors());
  if (anchor) return anchor.id;
  // A fragment that names no element is the page's own state, and goes along unchanged.
  return document.querySelector(':target') ? '' : location.hash;
}

export function setUpLanguageSwitch(): void {
  for (const link of document.querySelectorAll<HTMLAnchorElement>('a[data-language]')) {
    const keepPlace = (): void => {
      link.search = location.search;
      link.hash = currentHash();
    };
    // The first two are for opening it in a new tab, or copying it.
    for (const event of ['pointerdown', 'contextmenu', 'click'])
      link.addEventListener(event, keepPlace);
    link.addEventListener('click', () => storedLanguage.write(link.hreflang));
  }
}
