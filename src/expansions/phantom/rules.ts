import { MEEPLE } from '../../engine/base-game/index.ts';
import type { Expansion } from '../../engine/expansion.ts';
import type { MoveKind, MoveOf } from '../../engine/moves.ts';
import { deployCandidates, planDeploy } from '../../engine/placing.ts';
import { refusal } from '../../engine/refusal.ts';
import { RULE } from './names.ts';

const DEPLOY_PHANTOM: MoveKind<MoveOf<'deploy'>> = {
  do: 'deploy',
  rule: RULE.place,
  steps: ['extra-figure'],
  outOfTime: () => refusal(RULE.last, 'phantom-too-late'),
  isAction: true,
  claims: (_game, { figure }) => figure === 'phantom',
  candidates: (game) => deployCandidates(game, ['phantom']),
  plan: planDeploy,
};

export const EXPANSION: Expansion = {
  id: 'phantom',
  cites: Object.values(RULE),
  figures: [{ ...MEEPLE, id: 'phantom', count: 1, rule: RULE.place }],
  moves: [DEPLOY_PHANTOM],
};
