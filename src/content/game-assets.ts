/** Cuts the site's messages, rule links and art into the parts of a kit. Build time only. */
import { BASE_GAME } from '../engine/base-game/index.ts';
import type { Expansion } from '../engine/expansion.ts';
import { ALL_BOXES } from '../expansions/index.ts';
import type { ExpansionAssets } from '../play/game-assets.ts';
import { content, translator } from './index.ts';
import { ruleLink } from './rule-links.ts';
import { spriteOf } from './sprites.ts';

/** The message files that every board needs. An expansion's own are named after it. */
const COMMON_FILES = ['words', 'narration', 'board', 'play'];
/** Groups in those files that only pages use. */
const FOR_PAGES = /^(example|pieces|contents|options|try)\./;

function withParts(expansion: Expansion): Expansion[] {
  return [expansion, ...(expansion.parts ?? [])];
}

function hasMove(expansion: Expansion, name: string | undefined): boolean {
  return withParts(expansion).some(({ moves }) => moves?.some((kind) => kind.do === name));
}

function collectAssets(expansion: Expansion, language: string): ExpansionAssets {
  const site = content();
  const cited = withParts(expansion).flatMap(({ cites }) => cites);
  // Sister expansions share rules, and with them the sentences.
  const books = [expansion.id, ...cited.map((rule) => rule.split('.')[0])];
  const files = expansion === BASE_GAME ? COMMON_FILES : books.flatMap((id) => [id, `words-${id}`]);

  const isNeeded = (key: string): boolean => {
    const [group, name] = key.split('.');
    if (group === 'move')
      return hasMove(expansion, name) && (expansion === BASE_GAME || !hasMove(BASE_GAME, name));
    const file = site.messageFiles.get(key) ?? '';
    return !FOR_PAGES.test(key) && files.includes(file);
  };
  const t = translator(language);
  return {
    atlas: spriteOf(expansion).atlas,
    messages: Object.fromEntries(
      Object.entries(site.messages[language] ?? {}).filter(([key]) => isNeeded(key)),
    ),
    links: Object.fromEntries(
      cited.filter((id) => site.entries.has(id)).map((id) => [id, ruleLink(site, id, language, t)]),
    ),
  };
}

export function expansionAssets(id: string | undefined, language: string): ExpansionAssets {
  const expansion = ALL_BOXES.find((each) => each.id === id);
  if (!expansion) throw new Error(`There is no expansion "${id}".`);
  return collectAssets(expansion, language);
}
