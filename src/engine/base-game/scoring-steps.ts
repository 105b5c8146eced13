import { allFeatures, featureOf } from '../board.ts';
import { figuresOnFeature } from '../figures.ts';
import { payMajority, sendScoredHome, worth } from '../scoring.ts';
import type { Transaction } from '../transaction.ts';

export function scoreCompleted(transaction: Transaction): void {
  for (const segment of transaction.state.turn.completed) {
    const feature = featureOf(transaction.state.board, segment);
    const { kind } = feature;
    const rule = transaction.rules.features.get(kind)?.rule as string;
    const occupied = figuresOnFeature(transaction.state, feature).length > 0;
    transaction.run(() =>
      transaction.emit({ type: 'feature-completed', rule, kind, segment, occupied }),
    );
    if (!occupied) continue;
    transaction.run(() =>
      payMajority(transaction, feature, { cause: 'completed', rule }, (player) =>
        worth(transaction, { feature, final: false, player }),
      ),
    );
    transaction.run(() => sendScoredHome(transaction, feature));
  }
}

/** Figures stay where they are, so that the last position still shows who scored what. */
export function scoreUnfinished(transaction: Transaction): void {
  const { board, figures } = transaction.state;
  const held = new Set(figures.map(({ place }) => board.features[place.segment ?? -1]));
  const features = allFeatures(board).filter((feature) => held.has(feature));
  // What is never completed, fields, comes last, as it does at the table.
  const kinds = [...transaction.rules.features.values()].sort(
    (a, b) => Number(!a.rule) - Number(!b.rule),
  );
  for (const { id, finalRule } of kinds)
    for (const feature of features.filter(({ kind }) => kind === id))
      transaction.run(() =>
        payMajority(transaction, feature, { cause: 'final', rule: finalRule }, (player) =>
          worth(transaction, { feature, final: true, player }),
        ),
      );
}
