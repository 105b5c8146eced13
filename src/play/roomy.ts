import { MediaQuery } from 'svelte/reactivity';

/** With this much room, a panel can stand beside the controls. `styles/screen.css` has the same. */
export const roomy = new MediaQuery('(min-width: 50rem) and (min-height: 35rem)');
