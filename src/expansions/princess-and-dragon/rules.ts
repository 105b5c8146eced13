import type { Expansion } from '../../engine/expansion.ts';
import { refusal } from '../../engine/refusal.ts';
import { dragonBars, mustFly, setAside, STEP, summon, takeOff } from './dragon.ts';
import { MOVE_FAIRY, payBonus, payTurnPoint, stayBehind } from './fairy.ts';
import { RULE } from './names.ts';
import { PORTAL, throughPortal } from './portal.ts';
import { readPosition } from './position.ts';
import { PRINCESS } from './princess.ts';
import { dragonState } from './state.ts';
import { DRAGON_TILES } from './tiles.ts';

export const EXPANSION: Expansion = {
  id: 'princess-and-dragon',
  cites: Object.values(RULE),
  tiles: DRAGON_TILES,
  moves: [MOVE_FAIRY, PRINCESS, STEP],
  attachments: [
    { step: 'turn-start', rule: RULE.fairyPoint, run: payTurnPoint },
    {
      step: 'tile',
      rule: RULE.setAside,
      run: (transaction) => dragonState.update(transaction, { used: undefined }),
    },
    { step: 'tile-effects', rule: RULE.volcano, run: summon },
    { step: 'figure', rule: RULE.portal },
    { step: 'before-scoring', rule: RULE.flight, run: takeOff, duty: mustFly, demands: 'dragon' },
    { step: 'scoring', rule: RULE.fairyBonus },
  ],
  adjust: {
    mayDraw: (game, refused, layout) => refused ?? setAside(game, layout),
    mayAct: (game, refused) =>
      dragonState.of(game).used === 'princess'
        ? refusal(RULE.princess, 'nothing-after-princess')
        : refused,
    mayReach: throughPortal,
    mayEnter: (game, refused, arrival) => refused ?? dragonBars(game, arrival),
  },
  on: { 'feature-scored': payBonus, 'figure-moved': stayBehind },
  parts: [PORTAL],
  readPosition,
};
