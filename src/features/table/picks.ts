import type { GameRecord, Picks, SharedRecord } from '../../records/record.ts';

export function picksOf({ picks, seed }: SharedRecord): Picks {
  return picks ?? { tiles: seed === undefined, cards: seed === undefined };
}

/** Writes `picks` only where the record would be read otherwise without it. */
export function withPicks(record: GameRecord, picks: Picks): SharedRecord {
  const { tiles, cards } = picksOf(record);
  return tiles === picks.tiles && cards === picks.cards ? record : { ...record, picks };
}
