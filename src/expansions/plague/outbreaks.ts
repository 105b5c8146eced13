import {
  laidTile,
  refusal,
  type Expansion,
  type Game,
  type Refusal,
  type Segment,
  type TileLayout,
  type Transaction,
} from '../../engine/index.ts';
import { RULE } from './names.ts';
import {
  activeOutbreaks,
  includes,
  infestedSquares,
  mergeRegions,
  turnFleas,
  unlinkedFleas,
  withEradicated,
} from './regions.ts';
import { fleasInSupply, plagueState } from './state.ts';

export function isPlagueTile({ marks }: TileLayout): boolean {
  return marks.includes('plague');
}

export function countTile(transaction: Transaction): void {
  const { delay } = plagueState.of(transaction);
  if (delay > 0) plagueState.update(transaction, { delay: delay - 1 });
}

export function tooEarly(game: Game, layout: TileLayout): Refusal | undefined {
  const { delay } = plagueState.of(game);
  if (delay === 0 || !isPlagueTile(layout)) return undefined;
  return refusal(RULE.delay, 'plague-too-early', { count: delay });
}

export function breakOut(transaction: Transaction): void {
  const tile = laidTile(transaction);
  if (!tile || !isPlagueTile(tile.layout)) return;
  const { outbreaks } = plagueState.of(transaction);
  const outbreak = { number: outbreaks.length + 1, at: tile.at };
  plagueState.update(transaction, {
    outbreaks: [...outbreaks, { ...outbreak, active: true }],
    spread: 'cancelled',
  });
  transaction.emit({ type: 'outbreak', rule: RULE.outbreak, ...outbreak });
  turnFleas(transaction);
  mergeRegions(transaction);
}

export function barred(game: Game, { at }: Segment): Refusal | undefined {
  const now = plagueState.of(game);
  if (!includes(infestedSquares(now), at)) return undefined;
  return includes(now.fleas, at)
    ? refusal(RULE.fleaBars, 'flea-on-tile', {}, { squares: [at] })
    : refusal(RULE.noEntry, 'outbreak-on-tile', {}, { squares: [at] });
}

function eradicateLowest(transaction: Transaction, rule: string): void {
  const now = plagueState.of(transaction);
  const [lowest, another] = activeOutbreaks(now);
  if (fleasInSupply(now) > 0 || !lowest || !another) return;
  // One event tells both that the outbreak ends and that its fleas turn latent.
  const outbreaks = withEradicated(now, lowest);
  plagueState.update(transaction, { outbreaks, latent: unlinkedFleas({ ...now, outbreaks }) });
  const { number, at } = lowest;
  transaction.emit({ type: 'eradicated', number, at, cause: 'supply-empty', rule });
}

export const ERADICATION: Expansion = {
  id: 'plague/eradication',
  cites: [RULE.eradicate],
  attachments: [
    {
      step: 'turn-start',
      rule: RULE.eradicate,
      run: (transaction) => eradicateLowest(transaction, RULE.eradicate),
    },
  ],
};

export const LATENT_FLEAS_FIRST: Expansion = {
  id: 'plague/latent-fleas-first',
  replaces: [ERADICATION.id],
  cites: [RULE.latentFirst],
  attachments: [
    {
      step: 'turn-start',
      rule: RULE.latentFirst,
      run(transaction): void {
        if (plagueState.of(transaction).latent.length === 0)
          eradicateLowest(transaction, RULE.latentFirst);
      },
    },
  ],
};
