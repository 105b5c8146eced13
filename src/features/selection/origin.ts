import { isBlocked } from '../../common/storage.ts';
import { known, SAVED, type Choice } from './choice.ts';

/**
 * Where the selection in force comes from:
 * - `own`: the reader's stored choice, or their lack of one;
 * - `link`: an address, and the reader has no choice of their own;
 * - `other`: an address, and it differs from their own;
 * - `unsaved`: an address, because the browser keeps nothing.
 */
export type Origin = 'own' | 'link' | 'other' | 'unsaved';

export function originOf(linked: Choice): Origin {
  const saved = SAVED.read();
  if (!linked || known(linked)?.join() === known(saved)?.join()) return 'own';
  if (isBlocked()) return 'unsaved';
  return saved ? 'other' : 'link';
}
