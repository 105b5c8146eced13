import { pageAddress } from '../common/addresses.server.ts';
import type { Translate } from '../common/messages/translator.ts';
import { rulePath } from '../common/paths.ts';
import type { RuleLink } from '../play/game-assets.ts';
import type { Content } from './model.ts';

/** How a board refers to a rule. It names the rulebook, unless that is the one being read. */
export function ruleLink(
  { entries, catalogue }: Content,
  id: string,
  language: string,
  t: Translate,
  reading?: string,
): RuleLink {
  const entry = entries.get(id);
  if (!entry) throw new Error(`There is no rule "${id}".`);
  const values = {
    number: entry.number ?? 'none',
    title: entry.title[language],
    book: catalogue.expansions[entry.expansion]?.name[language],
  };
  const label = t(entry.expansion === reading ? 'board.rule.here' : 'board.rule.elsewhere', values);
  return { href: pageAddress(language, rulePath(id)), label };
}
