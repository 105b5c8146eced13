import { updateTallies } from './tallies.ts';

/** Fetches the dialog and its code the first time, and opens it. */
export async function openSelector(): Promise<void> {
  const source = document.querySelector('[data-selector]') as HTMLElement;
  try {
    if (!document.getElementById('selector')) {
      const markup = (await (await fetch(source.dataset['selector'] ?? '')).json()) as string;
      // A second tap may have fetched it meanwhile.
      if (!document.getElementById('selector')) source.insertAdjacentHTML('afterend', markup);
      updateTallies();
    }
    (await import('./dialog.ts')).openDialog();
  } catch {
    alert(source.dataset['failed']);
  }
}
