/** Loaded on demand, so that a page with no island fetches Svelte only if search is opened. */
import { flushSync, mount } from 'svelte';
import { pageMessages } from '../../common/messages/page-messages.ts';
import SearchDialog from './SearchDialog.svelte';

export interface MountedDialog {
  open(text?: string): void;
}

export function mountDialog(): MountedDialog {
  const props = { language: document.documentElement.lang, messages: pageMessages() };
  const dialog = flushSync(() => mount(SearchDialog, { target: document.body, props }));
  // Outside a .svelte file, a component's exports have no types.
  return dialog as MountedDialog;
}
