import { basename } from 'node:path';
import { z } from 'zod';
import type { Message, Messages } from '../../common/messages/translator.ts';
import type { Content, Language, Source } from '../model.ts';
import type { ContentReader } from '../reader.ts';
import { typeset } from '../typeset.ts';
import { compileMessage } from './compile.ts';

interface Tree {
  readonly [key: string]: string | Tree;
}

const TREE: z.ZodType<Tree> = z.lazy(() => z.record(z.string(), z.union([z.string(), TREE])));

/** Words take the forms that each language's grammar needs, so these are not compared. */
const WORDS = 'words';

type Found = Map<string, Source & { readonly message: Message; readonly isWord: boolean }>;

/** Each language's files under `messages/<language>/`, as one flat set of dotted keys. */
export function readMessages(
  reader: ContentReader,
  languages: readonly Language[],
): Pick<Content, 'messages' | 'messageFiles'> {
  const found = languages.map((language) => readLanguage(reader, language));
  const [original = new Map() as Found] = found;
  const compiled = (each: Found): Messages =>
    Object.fromEntries([...each].map(([key, { message }]) => [key, message]));

  const messages = Object.fromEntries(
    languages.map(({ id, draft }, index) => {
      const own = found[index] as Found;
      for (const [key, entry] of original)
        if (!draft && !entry.isWord && !own.has(key))
          reader.report(entry, `The message "${key}" has no translation in messages/${id}/.`);
      for (const [key, entry] of own)
        if (!entry.isWord && !original.has(key))
          reader.report(
            entry,
            `The message "${key}" is not in messages/${languages[0]?.id}/. Is it misspelt?`,
          );
      return [id, { ...(draft && compiled(original)), ...compiled(own) }];
    }),
  );
  const files = found.flatMap((each) =>
    [...each].map(([key, { file }]) => [key, basename(file, '.yaml')] as const),
  );
  return { messages, messageFiles: new Map(files) };
}

function readLanguage(reader: ContentReader, language: Language): Found {
  const found: Found = new Map();
  for (const name of reader.list(`messages/${language.id}`, '.yaml')) {
    const file = reader.yaml(`messages/${language.id}/${name}`, TREE);
    if (!file) continue;
    for (const [path, text] of leaves(file.value)) {
      const [key, source] = [path.join('.'), file.at(...path)];
      if (found.has(key))
        reader.report(source, `The message "${key}" is also in ${found.get(key)?.file}.`);
      try {
        const message = compileMessage(typeset(text.trim(), language), language.id);
        found.set(key, { ...source, message, isWord: name.startsWith(WORDS) });
      } catch (error) {
        const cause = (error as Error).message.split('\n')[0];
        reader.report(source, `The message "${key}" is not valid ICU syntax: ${cause}`);
      }
    }
  }
  return found;
}

function leaves(tree: Tree, path: string[] = []): [string[], string][] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? [[[...path, key], value]] : leaves(value, [...path, key]),
  );
}
