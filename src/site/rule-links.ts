import type { Content } from '../content/model.ts';
import type { Translate } from '../i18n/translator.ts';
import { pageAddress, rulePath } from './addresses.ts';

export interface RuleLink {
  readonly href: string;
  readonly label: string;
}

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
