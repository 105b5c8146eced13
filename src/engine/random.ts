import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { Play } from './play.ts';
import type { State } from './state.ts';

export function seedRandom(seed: number): State['random'] {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin with nearly the same numbers; a jump parts them.
  generator.jump();
  return generator.getState();
}

/** Picks one of the items, and moves the game's generator on. */
export function pickAtRandom<T>(play: Play, items: readonly T[]): T {
  const generator = xoroshiro128plusFromState(play.state.random);
  const item = items[uniformInt(generator, 0, items.length - 1)] as T;
  play.update({ random: generator.getState() });
  return item;
}

/** The next card that the record dictates for a deck, if there is one. */
export function takeDictated(play: Play, deck: string): string | undefined {
  const { draws } = play.state;
  const [card, ...rest] = draws[deck] ?? [];
  if (card) play.update({ draws: { ...draws, [deck]: rest } });
  return card;
}
