import type { Expansion } from '../../engine/expansion.ts';
import { markedSegments } from '../../engine/features.ts';
import { laidTile } from '../../engine/laying.ts';
import { refusal } from '../../engine/refusal.ts';
import { withBonusPerCity } from '../../engine/scoring.ts';
import type { Colour, Game } from '../../engine/state.ts';
import { COURSE, riverLeft } from './course.ts';
import { RIVER_2_TILES } from './tiles.ts';

const RULE = {
  fork: 'river-2.tile.fork',
  volcano: 'river-2.tile.volcano',
  pigHerd: 'river-2.score.pig-herd',
} as const;

const VOLCANO_LAKE = 'river-2/3';
/** A game has one spring and one lake, and with both rivers they are the second's. */
const SPARE_ENDS = ['river-1/1', 'river-1/2'];

declare module '../../engine/events.ts' {
  interface Events {
    'lake-turn': { player: Colour };
  }
}

function laidTheLake(game: Game): boolean {
  return laidTile(game)?.layout.id === VOLCANO_LAKE;
}

export const RIVER_2: Expansion = {
  id: 'river-2',
  cites: Object.values(RULE),
  tiles: RIVER_2_TILES,
  parts: [COURSE],
  adaptPile: (tiles) => tiles.filter(({ id }) => !SPARE_ENDS.includes(id)),
  attachments: [
    { step: 'set-up', rule: RULE.fork },
    { step: 'final-scoring', rule: RULE.pigHerd },
    {
      step: 'turn-end',
      rule: RULE.volcano,
      run(transaction): void {
        const { player } = transaction.state.turn;
        if (laidTheLake(transaction))
          transaction.emit({ type: 'lake-turn', rule: RULE.volcano, player });
      },
    },
  ],
  adjust: {
    mayDraw(game, refused, layout) {
      const fork = riverLeft(game).find(({ marks }) => marks.includes('fork'));
      return refused ?? (fork && fork !== layout ? refusal(RULE.fork, 'fork-first') : undefined);
    },
    mayAct: (game, refused) =>
      laidTheLake(game) ? refusal(RULE.volcano, 'no-action-on-lake') : refused,
    nextTurn: (game, next) =>
      next && laidTheLake(game) ? { player: game.state.turn.player } : next,
    worth: (_game, terms, { feature }) =>
      markedSegments(feature, 'pig-herd').length > 0
        ? withBonusPerCity(terms, { name: 'pig-herd', rule: RULE.pigHerd })
        : terms,
  },
};
