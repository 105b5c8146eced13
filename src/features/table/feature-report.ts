/** The referee's answers about one feature. Every number and rule is the engine's. */
import { RULE } from '../../engine/base-game/names.ts';
import { featureOf, type Feature, type SegmentId } from '../../engine/board.ts';
import type { Term } from '../../engine/events.ts';
import { leaders, standings, total, worth, type Standing } from '../../engine/scoring.ts';
import type { Colour, Game } from '../../engine/state.ts';
import type { EventWithState } from '../../engine/transaction.ts';
import { previewFinalScoring } from '../../engine/turn.ts';

export interface Price {
  /** Who gets this much. Nobody, for a feature that nobody holds. */
  readonly players: readonly Colour[];
  readonly points: number;
  readonly terms: readonly Term[];
}

export interface ScoreEstimate {
  readonly rule: string;
  /** More than one when the holders do not all get the same. */
  readonly prices: readonly Price[];
}

export interface FeatureReport {
  readonly segment: SegmentId;
  readonly kind: string;
  readonly complete: boolean;
  readonly standings: readonly Standing[];
  readonly holders: readonly Colour[];
  readonly holdingRule: string;
  /** At the rate of a completed feature. A field has none. */
  readonly now?: ScoreEstimate;
  /** In the final scoring, which passes over a completed feature. */
  readonly atEnd?: ScoreEstimate;
  /** What the final scoring pays there under other rules, such as a barn's. */
  readonly besides: readonly EventWithState[];
}

function finalPayments(game: Game, feature: Feature): EventWithState[] {
  const segments = feature.segments.map(({ id }) => id);
  return previewFinalScoring(game).moments.filter(
    ({ event }) => event.type === 'scored' && segments.includes(event.segment ?? -1),
  );
}

export function reportOnFeature(game: Game, segment: SegmentId): FeatureReport {
  const { board } = game.state;
  const feature = featureOf(board, segment);
  const kind = game.rules.features.get(feature.kind);
  const ranked = standings(game, feature);
  const holders = leaders(ranked);
  const complete = kind?.isComplete(board, feature) ?? false;

  const besides = complete
    ? []
    : finalPayments(game, feature).filter(({ event }) => event.rule !== kind?.finalRule);

  const estimate = (rule: string, final: boolean): ScoreEstimate => {
    const prices = new Map<string, Price>();
    for (const player of holders.length > 0 ? holders : [undefined]) {
      const terms = worth(game, { feature, final, player });
      const key = terms.map(({ name, each, items }) => [name, each, items.length]).join();
      const players = [...(prices.get(key)?.players ?? []), ...(player ? [player] : [])];
      prices.set(key, { players, points: total(terms), terms });
    }
    // Another rule scores there, so showing points "for whoever holds it" would mislead.
    const isMoot = final && holders.length === 0 && besides.length > 0;
    return { rule, prices: isMoot ? [] : [...prices.values()] };
  };

  return {
    segment,
    kind: feature.kind,
    complete,
    standings: ranked,
    holders,
    holdingRule: RULE.majority,
    besides,
    now: kind?.rule ? estimate(kind.rule, false) : undefined,
    atEnd: kind && !complete ? estimate(kind.finalRule, true) : undefined,
  };
}
