import type { MessageGroup, MessageKey, Messages } from '../../common/messages/translator.ts';
import { content, languageOf } from '../index.ts';

/**
 * The compiled messages that a script needs, under their whole keys. Each of `groups` is a key, or
 * the start of some: `table` takes `table.title` and `table.bar.log`, but not `tablePage.title`.
 */
export function selectMessages(
  language: string,
  groups: readonly (MessageGroup | MessageKey)[],
): Messages {
  const all = Object.entries(content().messages[languageOf(language).id] ?? {});
  return Object.fromEntries(
    groups.flatMap((group) => {
      const selected = all.filter(([key]) => key === group || key.startsWith(`${group}.`));
      if (selected.length === 0) throw new Error(`There are no messages under "${group}".`);
      return selected;
    }),
  );
}
