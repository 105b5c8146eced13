/** Lists the translations that have not been looked at since the original changed, or marks them. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { stringify } from 'yaml';
import { SETTINGS } from '../common/settings.server.ts';
import { content } from '../content/index.ts';
import type { Content, Entry, Rulebook } from '../content/model.ts';
import { checksFile, fingerprint, isOutdated } from '../content/translation-checks.ts';
import { suggest } from '../records/suggest.ts';

const HOW_TO_MARK =
  'npm run translations -- --checked LANGUAGE RULE-ID...   (or "all" for the ids)';

function list(): void {
  const { languages, entries } = content();
  const lines = languages
    .filter(({ draft }) => !draft)
    .flatMap(({ id }) =>
      [...entries.values()]
        .filter((entry) => isOutdated(content(), entry, id))
        .map((entry) => `${id}  ${entry.id}  ${entry.title[id]}`),
    );
  if (lines.length === 0)
    return console.log('Every translation has been looked at since its rule last changed.');
  console.log(
    `${lines.join('\n')}\n\nOnce you have compared one with the original, and mended it if need be:\n${HOW_TO_MARK}`,
  );
}

function mark(language: string, ids: readonly string[]): void {
  const { languages, entries, checks, rulebooks } = content();
  const own = checks[language];
  if (!own)
    throw new Error(
      `"${language}" is not a translation. There are: ${Object.keys(checks).join(', ')}.`,
    );
  if (ids.length === 0) throw new Error(`Name the rules:\n${HOW_TO_MARK}`);
  for (const id of ids.filter((each) => each !== 'all' && !entries.has(each))) {
    const meant = suggest(id, [...entries.keys()]);
    throw new Error(`There is no rule "${id}".${meant ? ` Did you mean "${meant}"?` : ''}`);
  }

  const isMarked = ({ id }: Entry): boolean => ids.includes('all') || ids.includes(id);
  const fingerprints = [...entries.values()]
    .filter(isMarked)
    .map((entry) => [entry.id, fingerprint(entry, languages)] as const);
  const updated = { ...checks, [language]: { ...own, ...Object.fromEntries(fingerprints) } };
  for (const rulebook of rulebooks.filter((book) => book.entries.some(isMarked)))
    writeChecks(rulebook, updated);
}

/** Rewrites a rulebook's file whole, which drops the rules that it no longer has. */
function writeChecks({ id, entries }: Rulebook, checks: Content['checks']): void {
  const own = Object.entries(checks).map(([language, all]) => [
    language,
    Object.fromEntries(entries.map((entry) => [entry.id, all[entry.id]])),
  ]);
  const body = stringify(Object.fromEntries(own), {
    defaultStringType: 'QUOTE_SINGLE',
    defaultKeyType: 'PLAIN',
  });
  const file = join(SETTINGS.content, checksFile(id));
  writeFileSync(file, `# Written by \`npm run translations -- --checked\`.\n${body}`);
  console.log(`Marked in ${file}.`);
}

try {
  const { values, positionals } = parseArgs({
    options: { checked: { type: 'string' } },
    allowPositionals: true,
  });
  if (values.checked) mark(values.checked, positionals);
  else if (positionals.length > 0) throw new Error(`To mark a rule:\n${HOW_TO_MARK}`);
  else list();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
