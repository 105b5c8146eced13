import { Parser } from 'htmlparser2';
import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { fileAt, readAddress } from './built-site.ts';

const RELEASED = parse(readFileSync('tests/fixtures/released-addresses.yaml', 'utf8'));

/** Each address with its anchors, once for each language if it has one. */
const ADDRESSES = Object.entries(RELEASED.addresses).flatMap(([address, anchors]) =>
  (address.includes('LANG') ? RELEASED.languages : ['']).map((language) => ({
    address: address.replace('LANG', language),
    anchors: anchors?.split(' ') ?? [],
  })),
);

/** A link cannot lead into a template, so an id there does not count. */
function anchorsIn(html) {
  const ids = new Set();
  let templates = 0;
  new Parser({
    onopentag(name, { id }) {
      if (id && templates === 0) ids.add(id);
      if (name === 'template') templates++;
    },
    onclosetag(name) {
      if (name === 'template') templates--;
    },
  }).end(html);
  return ids;
}

test('every released address still has its file', () => {
  const gone = ADDRESSES.map(({ address }) => address).filter((each) => !existsSync(fileAt(each)));
  expect(gone).toEqual([]);
});

test.each(ADDRESSES.filter(({ anchors }) => anchors.length > 0))(
  '$address still has its released anchors',
  ({ address, anchors }) => {
    const present = anchorsIn(readAddress(address));
    expect(anchors.filter((anchor) => !present.has(anchor))).toEqual([]);
  },
);
