import { expect } from 'vitest';
import { spriteOf } from '../../../src/content/sprites.ts';
import { ALL_BOXES } from '../../../src/expansions/index.ts';

/** Every symbol of every sprite, as `file.svg#id`. */
const SYMBOLS = new Set(
  ALL_BOXES.flatMap((expansion) => spriteOf(expansion).files).flatMap(({ name, svg }) =>
    [...svg.matchAll(/ id="([^"]+)"/g)].map(([, id]) => `${name}.svg#${id}`),
  ),
);

const repeated = (keys) =>
  new Set(keys).size === keys.length ? [] : keys.filter((key, index) => keys.indexOf(key) < index);
const keyOfShape = ({ href, at }) => href + at;

/** Checks what a browser would trip on: missing art, a number that is none, or a repeated key. */
export function checkScene(scene) {
  const faults = [];
  JSON.stringify(scene, (key, value) => {
    if (key === 'href' && !SYMBOLS.has(value?.split('/').at(-1))) faults.push(`no art ${value}`);
    if (typeof value === 'number' && !Number.isFinite(value)) faults.push(`${key} is ${value}`);
    return value;
  });
  // Svelte throws if two items of a list have one key.
  const areas = [...scene.overlays, ...(scene.spotlight ? [scene.spotlight] : [])];
  const lists = [
    scene.tiles.map(keyOfShape),
    scene.overlays.map(({ name }) => name),
    ...areas.flatMap(({ shapes, squares }) => [shapes.map(keyOfShape), squares.map(String)]),
    ...[scene.pieces, scene.slots, ...scene.slots.map(({ holdings = [] }) => holdings)].map(
      (items) => items.map(({ key }) => key),
    ),
  ];
  expect([...faults, ...lists.flatMap(repeated).map((key) => `${key} twice`)]).toEqual([]);
}
