import { createHash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PACK_FILE, PACKED_IMAGE, unpackImage } from '../../src/features/offline/image-pack.ts';
import { PAGES } from './built-pages.ts';
import { DIST, fileAt, readAddress } from './built-site.ts';
import { downloadsOf, fontsOf } from './downloads.ts';

const filesOf = (worker) =>
  JSON.parse(/^const RELEASE=(.*?\});/.exec(readAddress(worker))[1]).files;
const addressesOf = (worker) => filesOf(worker).map(({ url }) => url.replace(/index\.html$/, ''));

test.each(['/sw.js', '/cs/sw.js'])('%s gives the true integrity of every file', (worker) => {
  const files = filesOf(worker);
  const hashOf = (url) =>
    createHash('sha256')
      .update(readFileSync(fileAt(url)))
      .digest('base64');
  expect(files).not.toEqual([]);
  expect(files.filter(({ url, integrity }) => integrity !== `sha256-${hashOf(url)}`)).toEqual([]);
});

test('a language’s worker holds all its pages, and nothing of another language', () => {
  const held = addressesOf('/cs/sw.js');
  expect(held).toEqual(expect.arrayContaining(PAGES.filter((page) => page.startsWith('/cs/'))));
  expect(held).toContain('/cs/selector.json');
  expect(held.filter((address) => /^\/(en|fr|schemas)\/|sitemap|sw\.js/.test(address))).toEqual([]);
});

test('every image of the art is held in a pack, and not by itself', () => {
  const held = addressesOf('/cs/sw.js').filter((address) => address.startsWith('/art/'));
  const packs = new Map(held.map((address) => [address, JSON.parse(readAddress(address))]));
  const images = globSync('art/**/*.svg', { cwd: DIST }).map((file) => `/${file}`);
  const differs = (address) => {
    const [, folder, name] = PACKED_IMAGE.exec(address);
    return unpackImage(packs.get(folder + PACK_FILE), name) !== readAddress(address);
  };
  expect(images).not.toEqual([]);
  expect(images.filter(differs)).toEqual([]);
});

test('the root’s worker holds what the root page loads, and no more', () => {
  const needed = [...downloadsOf('/').onOpening, ...fontsOf('/')];
  expect(addressesOf('/sw.js').sort()).toEqual(needed.sort());
});
