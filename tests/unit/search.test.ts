import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { stemsOf, wordReader } from '../../src/common/stems.ts';
import { content } from '../../src/content/index.ts';
import { loadContent } from '../../src/content/load.ts';
import { grammarOf } from '../../src/content/search-words.ts';
import { termFinder } from '../../src/features/glossary/find-terms.server.ts';
import { excerpt } from '../../src/features/search/excerpt.ts';
import { lexiconOf } from '../../src/features/search/lexicon.server.ts';
import { questionReader } from '../../src/features/search/question.ts';
import { recordsOf } from '../../src/features/search/records.server.ts';
import { folderWith } from './tooling/folder.ts';

const reader = (language) => wordReader(grammarOf(content(), language));
const stems = (language, text) => stemsOf(reader(language)(text));

function asker(language) {
  const texts = recordsOf(language).map(({ record }) => ({
    record,
    stems: stems(language, `${record.title} ${record.text}`),
  }));
  return questionReader(lexiconOf(content(), language, texts));
}
const ask = { en: asker('en'), fr: asker('fr'), cs: asker('cs') };

test.each([
  ['cs', 'nákaza nákazy nákazou nakaze'],
  ['cs', 'družiník družiníci družiníků družiníkem druzinikovi'],
  ['cs', 'blecha blech blechami bleše'],
  ['cs', 'kartička kartiček kartičce'],
  ['cs', 'louka louce luk loukách'],
  ['cs', 'vůz vozu'],
  ['cs', 'zajatec zajatce zajatců'],
  ['fr', "l’épidémie l'epidemie Épidémies"],
  ['fr', 'cœur coeur'],
  ['fr', 'achevée achevees achever achève'],
  ['en', 'city cities city’s'],
  ['en', 'place placed placing placement'],
])('in %s, these are one word: %s', (language, forms) => {
  expect(new Set(stems(language, forms)).size).toBe(1);
});

test.each([
  ['en', 'pennants', 'coat of arms'],
  ['en', 'dragno', 'dragon'],
  ['en', 'cloistre', 'monastery'],
  ['en', 'monas', 'monastery'],
  ['fr', 'partisans', 'meeple'],
  ['fr', 'cities', 'ville'],
  ['fr', 'coat of arms', 'blason'],
  ['fr', 'plague', 'peste'],
  ['cs', 'farmers', 'sedlák'],
  ['cs', 'meeplem', 'družiník'],
  ['cs', 'vozem', 'vůz'],
  ['cs', 'sedlkáci', 'sedlák'],
])('in %s, "%s" looks for "%s"', (language, typed, meant) => {
  expect([...ask[language](typed).stems]).toEqual(expect.arrayContaining(stems(language, meant)));
});

test('a word that the base game uses too names no expansion', () => {
  expect(ask.fr('mon tour au monastère').subjects).toEqual([]);
  expect(ask.fr('les puces').subjects).toContain('plague');
});

test('any text can be asked, and a short excerpt loses none of it', () => {
  const text = fc.oneof(fc.string({ unit: 'binary', maxLength: 30 }), fc.constant('constructor'));
  fc.assert(
    fc.property(text, (typed) => {
      const pieces = excerpt(typed, reader('cs')(typed), ask.cs(typed).stems);
      expect(pieces.map((piece) => piece.text).join('')).toBe(typed);
    }),
    { seed: 1 },
  );
});

test('a long excerpt moves to its match', () => {
  const text = `${'word '.repeat(50)}roads ${'word '.repeat(50)}`;
  const pieces = excerpt(text, reader('en')(text), new Set(['road']));
  expect(pieces.filter(({ isMatch }) => isMatch)).toEqual([{ text: 'roads', isMatch: true }]);
  expect(pieces.map((piece) => piece.text).join('')).toMatch(/^… (word ){4}roads( word){25}…$/);
});

test.each([
  ['en', 'A large meeple in two cities', ['large meeple', 'cities']],
  ['en', 'With Abbey & Mayor, the mayor', ['mayor']],
  ['fr', 'Près du pré, à votre tour, au moins une réservée', ['pré']],
  ['cs', 'Sedláci z luk u části krajiny', ['Sedláci', 'luk', 'části krajiny']],
])('in %s, the terms in "%s" are %j', (language, text, terms) => {
  const uses = termFinder(content(), language)(text);
  expect(uses.map(({ start, end }) => text.slice(start, end))).toEqual(terms);
});

describe('a fault in the glossary is reported at its line', () => {
  test.each([
    [
      'rule: base-game.score.road',
      'rule: base-game.score.raod',
      /Did you mean "base-game.score.road"/,
    ],
    ['rule: base-game.score.road', 'rule: bse-game.score.road', /There is no rule/],
    ['isA: feature', 'isA: faeture', /There is no term "faeture"/],
    ['(#term-abbey)', '(#term-abey)', /Dead link "#term-abey"/],
  ])('%s as %s', (from, to, message) => {
    const root = folderWith({});
    cpSync('content', root, { recursive: true });
    const file = 'rules/base-game/glossary.yaml';
    const text = readFileSync(join(root, file), 'utf8');
    writeFileSync(join(root, file), text.replace(from, to));
    const line = text.slice(0, text.indexOf(from)).split('\n').length;
    expect(loadContent(root).faults).toEqual([
      { file, line, problem: expect.stringMatching(message) },
    ]);
  });
});
