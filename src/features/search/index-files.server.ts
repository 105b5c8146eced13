/** Builds one language's search index. */
import { createIndex } from 'pagefind';
import { stemsOf, wordReader } from '../../common/stems.ts';
import { content } from '../../content/index.ts';
import { grammarOf } from '../../content/search-words.ts';
import { lexiconOf, type IndexedText } from './lexicon.server.ts';
import { LEXICON_FILE, tokenOf } from './model.ts';
import { recordsOf } from './records.server.ts';

/** The records are stems already, and Pagefind has no stemmer for "no language". */
const NO_LANGUAGE = 'zxx';

/** Pagefind's own interfaces, its highlighter and its worker. */
const UNUSED = /^pagefind-.*\.(js|css)$/;

/** A question reads many records, so a few large files serve it better than one for each. */
const RECORD_FILES = 2;

function checked<T extends { errors: string[] }>(response: T): T {
  if (response.errors.length > 0) throw new Error(`Pagefind failed: ${response.errors.join('; ')}`);
  return response;
}

/** The files, by their paths within the index's folder. */
export async function indexFiles(language: string): Promise<Map<string, Uint8Array>> {
  const read = wordReader(grammarOf(content(), language));
  const { index } = checked(await createIndex({ maxFragments: RECORD_FILES }));
  if (!index) throw new Error('Pagefind gave no index.');

  const texts: IndexedText[] = [];
  for (const { record, context } of recordsOf(language)) {
    const stems = stemsOf(read([record.title, record.text, ...context].join(' ')));
    texts.push({ stems, record });
    checked(
      await index.addCustomRecord({
        url: record.address,
        language: NO_LANGUAGE,
        content: stems.map(tokenOf).join(' '),
      }),
    );
  }
  const { files } = checked(await index.getFiles());
  await index.deleteIndex();

  const lexicon = JSON.stringify(lexiconOf(content(), language, texts));
  return new Map([
    ...files
      .filter(({ path }) => !UNUSED.test(path))
      .map(({ path, content }) => [path.replaceAll('\\', '/'), content] as const),
    [LEXICON_FILE, Buffer.from(lexicon)],
  ]);
}
