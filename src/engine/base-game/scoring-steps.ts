import { allFeatures, featureOf } from '../board.ts';
import { figuresOnFeature } from '../figures.ts';
import { payMajority, sendScoredHome, worth } from '../scoring.ts';
import type { Play } from '../transaction.ts';

export function scoreCompleted(play: Play): void {
  for (const segment of play.state.turn.completed) {
    const feature = featureOf(play.state.board, segment);
    const { kind } = feature;
    const rule = play.rules.features.get(kind)?.rule as string;
    const occupied = figuresOnFeature(play.state, feature).length > 0;
    play.run(() => play.emit({ type: 'feature-completed', rule, kind, segment, occupied }));
    if (!occupied) continue;
    play.run(() =>
      payMajority(play, feature, { cause: 'completed', rule }, (player) =>
        worth(play, { feature, final: false, player }),
      ),
    );
    play.run(() => sendScoredHome(play, feature));
  }
}

/** Figures stay where they are, so that the last position still shows who scored what. */
export function scoreUnfinished(play: Play): void {
  const { board, figures } = play.state;
  const held = new Set(figures.map(({ place }) => board.features[place.segment ?? -1]));
  const features = allFeatures(board).filter((feature) => held.has(feature));
  // What is never completed, fields, comes last, as it does at the table.
  const kinds = [...play.rules.features.values()].sort((a, b) => Number(!a.rule) - Number(!b.rule));
  for (const { id, finalRule } of kinds)
    for (const feature of features.filter(({ kind }) => kind === id))
      play.run(() =>
        payMajority(play, feature, { cause: 'final', rule: finalRule }, (player) =>
          worth(play, { feature, final: true, player }),
        ),
      );
}
