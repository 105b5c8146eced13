import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { describeFaults } from '../../src/content/index.ts';
import { loadContent } from '../../src/content/load.ts';

const root = mkdtempSync(join(tmpdir(), 'barbican-guards-'));
cpSync('content', root, { recursive: true });
afterAll(() => rmSync(root, { recursive: true }));

/** Makes one edit to the copy while `check` runs, and tells it which line was edited. */
function withEdit(file, from, to, check) {
  const path = join(root, file);
  const original = readFileSync(path, 'utf8');
  const at = typeof from === 'string' ? original.indexOf(from) : original.search(from);
  expect(at).toBeGreaterThanOrEqual(0);
  writeFileSync(path, original.replace(from, to));
  try {
    check(original.slice(0, at).split('\n').length);
  } finally {
    writeFileSync(path, original);
  }
}

function faults() {
  const loaded = loadContent(root);
  return describeFaults(root, loaded.faults, loaded.content);
}

const EXAMPLE = 'rules/covid-19/examples/2.yaml';

describe.each([
  [
    'an illegal move',
    EXAMPLE,
    'rotation: 270',
    'rotation: 0',
    'This move is illegal (base-game.tile.match).',
  ],
  [
    'a false claim',
    EXAMPLE,
    'card: positive }',
    'card: death }',
    'The example claims that "card" is "death", but the engine gives "positive".',
  ],
  [
    'a missing translation',
    EXAMPLE,
    /title:\n.*\n.*\n.*cs: .*/,
    'title: { en: a, fr: b }',
    'A translation is missing: “title” has no text in “cs”.',
  ],
  [
    'a dead link',
    'rules/covid-19/fr.mdx',
    '#covid-19.test.draw',
    '#covid-19.test.drew',
    'Dead link "#covid-19.test.drew"',
  ],
])('%s', (_name, file, from, to, message) => {
  test('stops the build, naming file and line', () => {
    withEdit(file, from, to, (line) => {
      const env = { ...process.env, BARBICAN_CONTENT: root };
      const build = spawnSync(
        'npm',
        ['run', '-s', 'build', '--', '--outDir', join(root, '.dist')],
        { env, encoding: 'utf8' },
      );
      expect(build.stdout + build.stderr).toContain(`${join(root, file)}:${line}: ${message}`);
      expect(build.status).not.toBe(0);
    });
  });
});

test('the content as it stands has no fault', () => expect(faults()).toBe(''));

test.each([
  [
    'an impossible position',
    EXAMPLE,
    'tile: B, at: [0, 1]',
    'tile: C, at: [0, 1]',
    'This position is impossible',
  ],
  [
    'a wrong supply',
    EXAMPLE,
    'yellow: 7',
    'yellow: 6',
    "The example claims that yellow's supply is 6",
  ],
  [
    'a misspelt event',
    EXAMPLE,
    'tile-laid: [{ player: red, tile: covid-19/1 }]',
    'tile-layd: []',
    'There is no event "tile-layd".',
  ],
  [
    'a wrong number of arrows',
    'rules/covid-19/examples/3a.yaml',
    'count: 4',
    'count: 3',
    'The example claims 3 places',
  ],
  [
    'a refusal by another rule',
    'rules/covid-19/examples/3b.yaml',
    'covid-19.spread.adjacent',
    'covid-19.spread.once',
    'This move is refused by covid-19.spread.adjacent',
  ],
  [
    'another authority in one language',
    'rules/covid-19/cs.mdx',
    'authority="designer"',
    'authority="ours"',
    'Here is <Note',
  ],
  [
    'an unclosed component',
    'rules/abbot/en.mdx',
    '<Interactions />',
    '<Interactions>',
    'Expected a closing tag',
  ],
  [
    'an unknown expansion',
    'rules/covid-19/tables.yaml',
    'phantom] }',
    'fantom] }',
    '“fantom” is not a possible value',
  ],
  [
    'a broken message',
    'messages/cs/board.yaml',
    'Krok {number}',
    'Krok {number',
    'The message "example.step" is not valid ICU syntax',
  ],
])('%s is reported at its line', (_name, file, from, to, message) => {
  withEdit(file, from, to, (line) =>
    expect(faults()).toContain(`${join(root, file)}:${line}: ${message}`),
  );
});

test('a rule that one language lacks is reported where it should stand', () => {
  withEdit('rules/covid-19/cs.mdx', /<Rule id="covid-19.test.death"[^]*?<\/Rule>\n\n/, '', (line) =>
    expect(faults()).toContain(
      `cs.mdx:${line}: A translation is missing here: <Rule id="covid-19.test.death">`,
    ),
  );
});

test('a message that one language lacks is reported', () => {
  withEdit('messages/fr/board.yaml', /^ {2}restart: .*\n/m, '', () =>
    expect(faults()).toMatch(
      /en\/board.yaml:\d+: The message "example.restart" has no translation in messages\/fr/,
    ),
  );
});

test('a rule that the engine cites and no page states is reported', () => {
  const rename = (language, then) =>
    withEdit(
      `rules/abbot/${language}.mdx`,
      /abbot\.garden\.abbot-only/g,
      'abbot.garden.other',
      then,
    );
  rename('en', () =>
    rename('fr', () =>
      rename('cs', () =>
        expect(faults()).toContain('The engine cites the rule "abbot.garden.abbot-only"'),
      ),
    ),
  );
});
