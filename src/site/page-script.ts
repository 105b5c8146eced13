/** What every page runs, as one script, which compresses better than several. Navigation needs none. */
import '../features/glossary/opener.ts';
import '../features/search/opener.ts';
import '../features/selection/page.ts';
import { setUpLazyBoards } from '../board/view/lazy-boards.ts';
import { setUpLanguageSwitch } from './language-switch.ts';
import { setUpOutline } from './outline.ts';
import { setUpThemeSwitch } from './theme.ts';

setUpThemeSwitch();
setUpLanguageSwitch();
setUpOutline();
setUpLazyBoards();

// Late, so that the page being read has the connection first. A browser may refuse a worker.
if (import.meta.env.PROD)
  setTimeout(() => {
    import('../features/offline/register.ts')
      .then(({ keepOffline }) => keepOffline())
      .catch(() => undefined);
  }, 2500);
