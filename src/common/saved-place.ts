/**
 * Where the reader was at each entry of the tab's history. The browser keeps that in pixels, which
 * mean nothing on a page whose blocks had estimated heights.
 */
import { attempt } from './storage.ts';

export interface Place {
  /** An element on or near the screen, and how far down the screen it was. */
  readonly anchor?: { readonly id: string; readonly top: number };
  /** For when there is no such element, or it is hidden by now. */
  readonly scrollY: number;
}

const VERSION = 1;

export const canSavePlaces = (): boolean => 'navigation' in window;

const key = (): string => `barbican:place:${VERSION}:${navigation.currentEntry?.id}`;

/** False if the browser would not keep it. */
export function savePlace(place: Place): boolean {
  const write = (): boolean => {
    sessionStorage.setItem(key(), JSON.stringify(place));
    return true;
  };
  return attempt(write) ?? false;
}

/** Nothing, unless the reader has been at this entry before. */
export function savedPlace(): Place | undefined {
  return attempt(() => JSON.parse(sessionStorage.getItem(key()) ?? '') as Place);
}
