import { expect, test } from 'vitest';
import { languageOf } from '../../src/content/index.ts';
import { typeset } from '../../src/content/typeset.ts';

test.each([
  ['fr', 'Pourquoi ? Voir « la règle »\n: oui !', 'Pourquoi~? Voir «~la règle~»~: oui~!'],
  ['cs', 'V klášteře a s ním, (k městu) v\nzásobě', 'V~klášteře a~s~ním, (k~městu) v~zásobě'],
  ['cs', 'Louka je zamořena nebo ne', 'Louka je zamořena nebo ne'],
  ['en', 'A city : a road ?', 'A city : a road ?'],
])('%s: %j', (language, text, wanted) => {
  expect(typeset(text, languageOf(language)).replaceAll('\u00a0', '~')).toBe(wanted);
});
