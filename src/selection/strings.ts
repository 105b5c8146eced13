import { liveMessages } from '../client/live-messages.ts';

export const say = liveMessages('selection');

/** The name of a box or component, as the dialog has it. */
export function nameOf(id: string): string {
  const [box = '', component] = id.split('.');
  const label = (value: string): string =>
    document.querySelector(`#selector [data-name="${value}"]`)?.textContent ?? value;
  return component ? say('component', { box: label(box), component: label(id) }) : label(box);
}
