import type { Expansion } from '../../engine/expansion.ts';
import { BUILD, checkOpen, mayClimb, withTowerSegment } from './building.ts';
import { readPosition } from './position.ts';
import { CAPTURE, EXCHANGE, mustExchange, RANSOM } from './prisoners.ts';
import { RULE } from './rule-ids.ts';
import { towers } from './state.ts';
import { TOWER_TILES } from './tiles.ts';

export const TOWER: Expansion = {
  id: 'tower',
  cites: Object.values(RULE),
  tiles: TOWER_TILES,
  adaptPile: (tiles) => tiles.map(withTowerSegment),
  moves: [BUILD, CAPTURE, EXCHANGE, RANSOM],
  attachments: [
    { step: 'set-up', rule: RULE.floors },
    { step: 'turn-start', run: (play) => towers.update(play, { ransomed: false }) },
    { step: 'tile', run: (play) => towers.update(play, { raised: undefined }) },
    { step: 'figure', rule: RULE.stand },
    { step: 'after-figure', rule: RULE.exchange, duty: mustExchange, demands: 'exchange' },
  ],
  adjust: {
    mayReach: (_game, verdict, { segment }) => (segment.kind === 'tower' ? undefined : verdict),
    mayStandOn: (game, verdict, arrival) =>
      arrival.segment.kind === 'tower' ? mayClimb(game, arrival) : verdict,
    mayJoin: (game, verdict, { segment }) =>
      segment.kind === 'tower' ? checkOpen(game, segment.at) : verdict,
  },
  readPosition,
};
