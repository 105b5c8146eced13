import { element } from '../../common/dom.ts';
import type { Translate } from '../../common/messages/translator.ts';
import { carried } from '../selection/store.ts';
import type { Answer } from './finder.ts';
import type { Result } from './rank.ts';

export function resultItem({ record, isOwned }: Result, answer: Answer, t: Translate): HTMLElement {
  const { address, title, text, place, authority } = record;
  const marked = (plain: string): (Node | string)[] =>
    answer
      .mark(plain)
      .map((piece) => (piece.isMatch ? element('mark', {}, piece.text) : piece.text));
  const facts = [element('span', {}, place.join(' · '))];
  if (authority)
    facts.push(
      element('span', { class: 'authority', 'data-authority': authority.id }, authority.name),
    );
  if (!isOwned) facts.push(element('i', {}, t('search.live.unowned')));

  // The spaces keep the parts apart for a screen reader.
  const parts = [
    element('b', {}, ...marked(title)),
    element('span', { class: 'search-facts' }, ...facts.flatMap((fact) => [fact, ' '])),
    element('span', { class: 'search-excerpt' }, ...marked(text)),
  ].flatMap((part) => [part, ' ']);
  return element('li', {}, element('a', { href: carried(address) }, ...parts));
}
