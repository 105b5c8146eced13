import { updateTallies } from './tallies.ts';

const source = (): HTMLElement => document.querySelector('[data-selector]') as HTMLElement;

/** Puts the dialog in the page, closed, unless it is there already. */
export async function fetchDialog(): Promise<void> {
  if (document.getElementById('selector')) return;
  const markup = (await (await fetch(source().dataset['selector'] ?? '')).json()) as string;
  // A second tap may have fetched it meanwhile.
  if (!document.getElementById('selector')) source().insertAdjacentHTML('afterend', markup);
  updateTallies();
}

/** Fetches the dialog and its code the first time, and opens it. */
export async function openSelector(): Promise<void> {
  try {
    await fetchDialog();
    (await import('./dialog.ts')).openDialog();
  } catch {
    alert(source().dataset['failed']);
  }
}
