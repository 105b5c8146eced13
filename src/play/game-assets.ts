import { mergeAtlases, type Atlas } from '../board/scene/atlas.ts';
import type { Stagecraft } from '../board/scene/context.ts';
import { fetchOk, loadStyles } from '../common/fetch.ts';
import { makeTranslator, type Messages } from '../common/messages/translator.ts';
import { BASE_GAME } from '../engine/base-game/index.ts';
import type { Expansion } from '../engine/expansion.ts';
import { LOADERS, type Loaded } from '../expansions/load.ts';
import styles from './play.css?url';

/** What one expansion, or the base game, adds to a kit: the file `/<lang>/kit/<id>.json`. */
export interface KitPart {
  readonly atlas: Atlas;
  readonly messages: Messages;
  readonly links: Readonly<Record<string, RuleLink | undefined>>;
}

/** All that it takes to play with some expansions in one language. */
export interface Kit extends Stagecraft, KitPart {
  readonly language: string;
  readonly expansions: readonly Expansion[];
}

export function assembleKit(
  language: string,
  loaded: readonly Loaded[],
  parts: readonly KitPart[],
): Kit {
  const messages = Object.fromEntries(parts.flatMap((part) => Object.entries(part.messages)));
  return {
    language,
    expansions: loaded.map(({ expansion }) => expansion),
    looks: Object.fromEntries(loaded.map(({ expansion, look }) => [expansion.id, look])),
    atlas: mergeAtlases(parts.map(({ atlas }) => atlas)),
    links: Object.fromEntries(parts.flatMap(({ links }) => Object.entries(links))),
    messages,
    t: makeTranslator(language, messages),
  };
}

export async function loadExpansion(id: string): Promise<Loaded> {
  const load = LOADERS[id];
  if (!load) throw new Error(`There is no expansion "${id}".`);
  return load();
}

/** Fetches a kit, and the board's style sheet. It rejects if any part fails to arrive. */
export async function loadKit(language: string, ids: readonly string[] = []): Promise<Kit> {
  const fetchPart = async (id: string): Promise<KitPart> => {
    const response = await fetchOk(`${import.meta.env.BASE_URL}${language}/kit/${id}.json`);
    return (await response.json()) as KitPart;
  };
  const [loaded, parts] = await Promise.all([
    Promise.all(ids.map(loadExpansion)),
    Promise.all([BASE_GAME.id, ...ids].map(fetchPart)),
    loadStyles(styles),
  ]);
  return assembleKit(language, loaded, parts);
}

export interface RuleLink {
  readonly href: string;
  readonly label: string;
}
