/** What a script adds to the frame of every page. Navigation works without it. */
import { setUpLanguageSwitch } from './language-switch.ts';
import { setUpOutline } from './outline.ts';
import { setUpThemeSwitch } from './theme.ts';

setUpThemeSwitch();
setUpLanguageSwitch();
setUpOutline();
