/** What every page runs, as one script, which compresses better than several. Navigation needs none. */
import '../glossary/opener.ts';
import '../search/opener.ts';
import '../selection/page.ts';
import { setUpLanguageSwitch } from './language-switch.ts';
import { setUpLateBoards } from './late-boards.ts';
import { setUpOutline } from './outline.ts';
import { setUpThemeSwitch } from './theme.ts';

setUpThemeSwitch();
setUpLanguageSwitch();
setUpOutline();
setUpLateBoards();

// Late, so that the page being read has the connection first. A browser may refuse a worker.
if (import.meta.env.PROD)
  setTimeout(() => {
    import('../offline/register.ts')
      .then(({ keepOffline }) => keepOffline())
      .catch(() => undefined);
  }, 2500);
