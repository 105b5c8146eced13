/** Loaded on demand, so that a page with no island fetches Svelte only if the selector is opened. */
import { flushSync, mount } from 'svelte';
import type { SelectorData } from './boxes.ts';
import Selector from './Selector.svelte';

interface MountedSelector {
  open(): void;
}

export function mountSelector(data: SelectorData): MountedSelector {
  const selector = flushSync(() => mount(Selector, { target: document.body, props: { data } }));
  // Outside a .svelte file, a component's exports have no types.
  return selector as MountedSelector;
}
