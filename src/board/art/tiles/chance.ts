import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { nth } from './plane.ts';

/** Gives a number from 0 up to 1. */
export type Chance = () => number;

export function chanceFrom(seed: string): Chance {
  const hash = [...seed].reduce(
    (sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619),
    7,
  );
  const generator = xoroshiro128plus(hash);
  // The first numbers from a small seed are all much alike.
  generator.jump();
  return () => uniformFloat32(generator);
}

export function oneOf<T>(items: readonly T[], chance: Chance): T {
  return nth(items, Math.floor(chance() * items.length));
}
