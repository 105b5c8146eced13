/** The referee's answers about one feature. Every number and rule is the engine's. */
import { RULE } from '../engine/base-game/rule-ids.ts';
import { featureOf, type SegmentId } from '../engine/board.ts';
import type { Term } from '../engine/events.ts';
import { leaders, standings, total, worth, type Standing } from '../engine/scoring.ts';
import type { Colour, Game } from '../engine/state.ts';

export interface Price {
  /** Who gets this much. Nobody, for a feature that nobody holds. */
  readonly players: readonly Colour[];
  readonly points: number;
  readonly terms: readonly Term[];
}

export interface Appraisal {
  readonly rule: string;
  /** More than one when the holders do not all get the same. */
  readonly prices: readonly Price[];
}

export interface Verdict {
  readonly segment: SegmentId;
  readonly kind: string;
  readonly complete: boolean;
  readonly standings: readonly Standing[];
  readonly holders: readonly Colour[];
  readonly holdingRule: string;
  /** At the rate of a completed feature. A field has none. */
  readonly now?: Appraisal;
  /** In the final scoring, which passes over a completed feature. */
  readonly atEnd?: Appraisal;
}

export function judge(game: Game, segment: SegmentId): Verdict {
  const { board } = game.state;
  const feature = featureOf(board, segment);
  const kind = game.rules.features.get(feature.kind);
  const ranked = standings(game, feature);
  const holders = leaders(ranked);
  const complete = kind?.isComplete(board, feature) ?? false;

  const appraise = (rule: string, final: boolean): Appraisal => {
    const prices = new Map<string, Price>();
    for (const player of holders.length > 0 ? holders : [undefined]) {
      const terms = worth(game, { feature, final, player });
      const key = terms.map(({ name, each, items }) => [name, each, items.length]).join();
      const players = [...(prices.get(key)?.players ?? []), ...(player ? [player] : [])];
      prices.set(key, { players, points: total(terms), terms });
    }
    return { rule, prices: [...prices.values()] };
  };

  return {
    segment,
    kind: feature.kind,
    complete,
    standings: ranked,
    holders,
    holdingRule: RULE.majority,
    now: kind?.rule ? appraise(kind.rule, false) : undefined,
    atEnd: kind && !complete ? appraise(kind.finalRule, true) : undefined,
  };
}
