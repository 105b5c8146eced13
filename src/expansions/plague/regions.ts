import { sameSquare, shareAnEdge, type Square, type Transaction } from '../../engine/index.ts';
import { RULE } from './names.ts';
import { plagueState, type Outbreak, type PlagueState } from './state.ts';

type Infestation = Pick<PlagueState, 'outbreaks' | 'fleas'>;

export function includes(squares: readonly Square[], square: Square): boolean {
  return squares.some((each) => sameSquare(each, square));
}

export function activeOutbreaks({ outbreaks }: Infestation): Outbreak[] {
  return outbreaks.filter(({ active }) => active);
}

/** The squares with a flea or an active outbreak: all that can link, and all that bars a figure. */
export function infestedSquares(infestation: Infestation): Square[] {
  return [...activeOutbreaks(infestation).map(({ at }) => at), ...infestation.fleas];
}

function regionFrom(infestation: Infestation, outbreaks: readonly Outbreak[]): Square[] {
  const infested = infestedSquares(infestation);
  const region = new Set(outbreaks.map(({ at }) => at));
  for (const square of region)
    for (const other of infested) if (shareAnEdge(square, other)) region.add(other);
  return [...region];
}

/** Every active outbreak, and every flea that is linked to one. */
export function linkedSquares(infestation: Infestation): Square[] {
  return regionFrom(infestation, activeOutbreaks(infestation));
}

export function unlinkedFleas(infestation: Infestation): Square[] {
  const linked = linkedSquares(infestation);
  return infestation.fleas.filter((flea) => !linked.includes(flea));
}

/** Every active outbreak, and every flea that lies active side up. */
export function activeSquares(now: PlagueState): Square[] {
  return infestedSquares(now).filter((square) => !includes(now.latent, square));
}

/** The active outbreaks whose region holds a higher-numbered one. */
export function outrankedOutbreaks(infestation: Infestation): Outbreak[] {
  const active = activeOutbreaks(infestation);
  return active.filter((outbreak) => {
    const region = regionFrom(infestation, [outbreak]);
    return active.some(({ number, at }) => number > outbreak.number && region.includes(at));
  });
}

/** The outbreaks, once this one is eradicated. */
export function withEradicated({ outbreaks }: Infestation, { number, at }: Outbreak): Outbreak[] {
  return outbreaks.with(number - 1, { number, at, active: false });
}

/** Turns over the fleas that a change has linked to an active outbreak, or cut off from all. */
export function turnFleas(transaction: Transaction): void {
  const now = plagueState.of(transaction);
  const unlinked = unlinkedFleas(now);
  const woken = now.latent.filter((flea) => !includes(unlinked, flea));
  const cutOff = unlinked.filter((flea) => !includes(now.latent, flea));
  if (woken.length > 0) {
    plagueState.update(transaction, { latent: unlinked.filter((flea) => !cutOff.includes(flea)) });
    transaction.emit({ type: 'fleas-woken', rule: RULE.wake, count: woken.length, squares: woken });
  }
  if (cutOff.length > 0) {
    plagueState.update(transaction, { latent: unlinked });
    transaction.emit({
      type: 'fleas-cut-off',
      rule: RULE.isolate,
      count: cutOff.length,
      squares: cutOff,
    });
  }
}

export function mergeRegions(transaction: Transaction): void {
  const outranked = outrankedOutbreaks(plagueState.of(transaction));
  if (outranked.length === 0) return;
  for (const outbreak of outranked) {
    const { number, at } = outbreak;
    const outbreaks = withEradicated(plagueState.of(transaction), outbreak);
    plagueState.update(transaction, { outbreaks });
    transaction.emit({ type: 'eradicated', number, at, cause: 'merged', rule: RULE.merge });
  }
  turnFleas(transaction);
}
