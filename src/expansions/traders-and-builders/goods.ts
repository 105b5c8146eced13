import { featureOf } from '../../engine/board.ts';
import type { EventOf } from '../../engine/events.ts';
import { markedSegments } from '../../engine/features.ts';
import { checkSeated, type Position } from '../../engine/position.ts';
import { refusal, type Refusal } from '../../engine/refusal.ts';
import { award } from '../../engine/scoring.ts';
import type { Colour, Game } from '../../engine/state.ts';
import type { Play } from '../../engine/transaction.ts';
import { RULE } from './rule-ids.ts';
import { GOODS, traders, type Goods } from './state.ts';
import { TRADERS_TILES } from './tiles.ts';

export function held(game: Game, player: Colour, goods: Goods): number {
  return traders.of(game).goods[player]?.[goods] ?? 0;
}

/** There is a token for each mark on the tiles. */
export function tokensOf(goods: Goods): number {
  return TRADERS_TILES.flatMap(({ segments }) => segments).filter(({ marks }) =>
    marks.includes(goods),
  ).length;
}

export function takeGoods(play: Play, { segment }: EventOf<'feature-completed'>): void {
  const { player } = play.state.turn;
  for (const goods of GOODS) {
    const count = markedSegments(featureOf(play.state.board, segment), goods).length;
    if (count === 0) continue;
    const all = traders.of(play).goods;
    const own = { ...all[player], [goods]: held(play, player, goods) + count };
    traders.update(play, { goods: { ...all, [player]: own } });
    play.emit({ type: 'goods-taken', rule: RULE.takeGoods, player, goods, count, segment });
  }
}

export function scoreGoods(play: Play): void {
  const { players } = play.state;
  for (const goods of GOODS) {
    const most = Math.max(1, ...players.map((player) => held(play, player, goods)));
    const terms = [{ name: `most-${goods}`, each: 10, items: [{}] }];
    for (const player of players.filter((each) => held(play, each, goods) === most))
      award(play, player, terms, { cause: 'goods', rule: RULE.scoreGoods });
  }
}

export function readGoods(play: Play, position: Position): Refusal | undefined {
  const { goods = {} } = position['traders-and-builders'] ?? {};
  traders.update(play, { goods });
  for (const player of Object.keys(goods) as Colour[]) {
    const absent = checkSeated(play, player);
    if (absent) return { ...absent, path: ['goods', player] };
  }
  const total = (kind: Goods): number =>
    play.state.players.reduce((sum, player) => sum + held(play, player, kind), 0);
  const excess = GOODS.find((kind) => total(kind) > tokensOf(kind));
  return (
    excess && {
      ...refusal(RULE.takeGoods, 'too-many-goods', { goods: excess, count: tokensOf(excess) }),
      path: ['goods'],
    }
  );
}
