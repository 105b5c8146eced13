import { element, showPopover } from './dom.ts';

/** Milliseconds within which an answer needs no sign, which would only flash. */
const PROMPT = 300;

/**
 * Shows `text` over the page while `loading` is slow. A reader who dismisses it has given up, and
 * gets neither the value nor the failure.
 */
export async function withWaitSign<Value>(
  loading: Promise<Value>,
  text: string,
): Promise<Value | undefined> {
  let sign: HTMLElement | undefined;
  const timer = setTimeout(() => {
    const status = element('p', { role: 'status' });
    sign = showPopover('wait-sign', status);
    // A live region is read out only when it changes.
    requestAnimationFrame(() => status.append(text));
  }, PROMPT);

  await Promise.allSettled([loading]);
  clearTimeout(timer);
  const isGivenUp = sign?.matches(':popover-open') === false;
  sign?.remove();
  return isGivenUp ? undefined : loading;
}
