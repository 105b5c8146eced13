/** Says where a correction stands. */
import { refusalMessage, toSentence } from '../../board/narration.ts';
import type { Translate } from '../../common/messages/translator.ts';
import type { GameAssets } from '../../play/game-assets.ts';
import type { Sentence } from '../../play/sentences.ts';
import type { Session } from '../../play/session.svelte.ts';
import type { ReplayState } from '../../records/replay.ts';
import type { Correction } from './correction.ts';
import { tryPart, type Obstacle } from './later-turns.ts';
import { partTitle } from './log-lines.ts';
import { compareParts, partAt, partsOf, type PartName } from './turn-parts.ts';

export interface CorrectionReport {
  /** The first says what matters most. */
  readonly sentences: readonly Sentence[];
  /** The reader has to hear of it: some move or turn could not be kept. */
  readonly hasLoss: boolean;
}

function whyNotKept({ t: told, links }: GameAssets, t: Translate, obstacle: Obstacle): Sentence {
  if (obstacle.is !== 'refused')
    return { text: t(`table.correction.${obstacle.is}`, { ...obstacle }) };
  const { refusal } = obstacle;
  return { text: toSentence(told, refusalMessage(refusal)), rule: links[refusal.rule] };
}

function turnsIn(parts: readonly PartName[]): number[] {
  return [...new Set(parts.map(({ turn }) => turn))];
}

function span(parts: readonly PartName[]): Record<string, number | undefined> {
  const turns = turnsIn(parts);
  return { count: turns.length, first: turns[0], last: turns.at(-1) };
}

/** Runs of consecutive turns, since one that was played again may lie between those kept. */
function runsOf(parts: readonly PartName[]): PartName[][] {
  const runs: PartName[][] = [];
  for (const part of parts) {
    const run = runs.at(-1);
    if (run && part.turn - (run.at(-1) as PartName).turn <= 1) run.push(part);
    else runs.push([part]);
  }
  return runs;
}

export function reportOnCorrection(
  assets: GameAssets,
  t: Translate,
  { stages, cursor }: Pick<Session, 'stages' | 'cursor'>,
  { from, waiting, kept, dropped }: Correction,
): CorrectionReport {
  const now = partAt(partsOf(stages), cursor);
  const again = waiting.find((part) => compareParts(part, now) === 0);
  const { obstacle } = again ? tryPart((stages[now.start] as ReplayState).game, again) : {};
  const later = waiting.filter((part) => compareParts(part, now) > 0);
  const part = partTitle(t, again ?? now);
  const why = obstacle && whyNotKept(assets, t, obstacle);

  const lead = (): Sentence => {
    if (why) return { ...why, text: t('table.correction.stopped', { part, why: why.text }) };
    if (waiting.length > 0) return { text: t('table.correction.playing', { part }) };
    return { text: t('table.correction.done', { part: partTitle(t, from) }) };
  };
  const texts = [
    ...dropped.map((each) => t('table.correction.dropped', { part: partTitle(t, each) })),
    ...runsOf(kept.filter((each) => compareParts(each, now) <= 0 || waiting.length === 0)).map(
      (run) => t('table.correction.kept', span(run)),
    ),
    ...(later.length > 0 ? [t('table.correction.waiting', span(later))] : []),
  ];
  return {
    sentences: [lead(), ...texts.map((text) => ({ text }))],
    hasLoss: Boolean(why) || dropped.length > 0,
  };
}
