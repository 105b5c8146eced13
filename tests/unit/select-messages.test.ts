import { expect, test } from 'vitest';
import { makeTranslator } from '../../src/common/messages/translator.ts';
import { selectMessages } from '../../src/content/messages/select.ts';

test('a group brings its own messages under their whole keys, and no neighbour’s', () => {
  // The group `trying` begins with the same letters.
  const messages = selectMessages('fr', ['try', 'example.step']);
  expect(Object.keys(messages)).toEqual(['try.start', 'try.failed', 'example.step']);
  expect(makeTranslator('fr', messages)('example.step', { number: 2, count: 7 })).toMatch(
    /2\ssur\s7/,
  );
});

test('a group that does not exist stops the build', () => {
  expect(() => selectMessages('en', ['serach'])).toThrow('no messages under "serach"');
});
