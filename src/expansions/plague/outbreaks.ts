import type { Segment } from '../../engine/board.ts';
import { laidTile } from '../../engine/laying.ts';
import { refusal, type Refusal } from '../../engine/refusal.ts';
import type { Game } from '../../engine/state.ts';
import type { TileLayout } from '../../engine/tiles.ts';
import type { Play } from '../../engine/transaction.ts';
import {
  activeOutbreaks,
  eradicate,
  includes,
  infestedSquares,
  latentFleas,
  mergeRegions,
  trackingFleas,
} from './regions.ts';
import { RULE } from './rule-ids.ts';
import { FLEAS, plague } from './state.ts';

export const LATENT_FLEAS_FIRST = 'plague/latent-fleas-first';

export function isPlagueTile({ marks }: TileLayout): boolean {
  return marks.includes('plague');
}

export function countTile(play: Play): void {
  const { delay } = plague.of(play);
  if (delay > 0) plague.update(play, { delay: delay - 1 });
}

export function tooEarly(game: Game, layout: TileLayout): Refusal | undefined {
  const { delay } = plague.of(game);
  if (delay === 0 || !isPlagueTile(layout)) return undefined;
  return refusal(RULE.delay, 'plague-too-early', { count: delay });
}

export function breakOut(play: Play): void {
  const tile = laidTile(play);
  if (!tile || !isPlagueTile(tile.layout)) return;
  const { outbreaks } = plague.of(play);
  const outbreak = { number: outbreaks.length + 1, at: tile.at };
  trackingFleas(play, () => {
    plague.update(play, {
      outbreaks: [...outbreaks, { ...outbreak, active: true }],
      spread: 'cancelled',
    });
    play.emit({ type: 'outbreak', rule: RULE.outbreak, ...outbreak });
  });
  mergeRegions(play);
}

export function barred(game: Game, { at }: Segment): Refusal | undefined {
  const now = plague.of(game);
  if (!includes(infestedSquares(now), at)) return undefined;
  return includes(now.fleas, at)
    ? refusal(RULE.fleaBars, 'flea-on-tile', {}, { squares: [at] })
    : refusal(RULE.noEntry, 'outbreak-on-tile', {}, { squares: [at] });
}

export function eradicateLowest(play: Play): void {
  const now = plague.of(play);
  const [lowest, another] = activeOutbreaks(now);
  if (now.fleas.length < FLEAS || !lowest || !another) return;
  const waitsForLatent = play.state.variants.includes(LATENT_FLEAS_FIRST);
  if (waitsForLatent && latentFleas(now).length > 0) return;
  const rule = waitsForLatent ? RULE.latentFirst : RULE.eradicate;
  eradicate(play, lowest, { cause: 'supply-empty', rule });
}
