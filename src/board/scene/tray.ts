/** What each player has in their supply, and the common stocks. */
import { figuresInHand } from '../../engine/figures.ts';
import { DEFAULT_FIGURE } from '../../engine/placing.ts';
import type { Colour, Game } from '../../engine/state.ts';
import type { Holding, Slot } from '../view/scene.ts';
import { looksInPlay, type Stagecraft } from './context.ts';
import type { Emphasis } from './emphasis.ts';
import { paint } from './pieces.ts';
import { pieceHref } from './places.ts';

function otherFigures({ state }: Game, { atlas, t }: Stagecraft, player: Colour): Holding[] {
  return figuresInHand(state, player)
    .filter(({ kind }) => kind !== DEFAULT_FIGURE)
    .map(({ id, kind }) => ({
      key: `figure-${id}`,
      ...paint(atlas, kind, player),
      count: 1,
      label: t('board.inSupply', { figure: kind }),
    }));
}

function holdingsOf(game: Game, craft: Stagecraft, player: Colour): Holding[] {
  const { atlas, t } = craft;
  const holdings = new Map<string, Holding>();
  for (const look of looksInPlay(game, craft))
    for (const { piece, captured, count: more } of look.holdings?.(game, player) ?? []) {
      const key = `${piece} ${captured}`;
      const count = more + (holdings.get(key)?.count ?? 0);
      const art = captured ? paint(atlas, piece, captured) : { href: pieceHref(atlas, piece) };
      const label = t(captured ? 'holding.captured' : `holding.${piece}`, {
        player,
        count,
        figure: piece,
        captured,
      });
      if (count > 0) holdings.set(key, { key, ...art, count, label });
    }
  return [...holdings.values()];
}

export function slotsOf(game: Game, craft: Stagecraft, { event }: Emphasis): Slot[] {
  const { state } = game;
  const { atlas, t } = craft;
  const hands = state.players.map((player): Slot => {
    const [count, score] = [
      figuresInHand(state, player, DEFAULT_FIGURE).length,
      state.scores[player] ?? 0,
    ];
    const active = !state.over && state.turn.player === player;
    const label = t('board.hand', { player, count, score, active });
    const holdings = [...otherFigures(game, craft, player), ...holdingsOf(game, craft, player)];
    return {
      key: player,
      ...paint(atlas, DEFAULT_FIGURE, player),
      count,
      score,
      active,
      label,
      holdings,
    };
  });
  const stocks = looksInPlay(game, craft)
    .flatMap((look) => look.stocks?.(game, event) ?? [])
    .map(({ piece, count }) => ({
      key: piece,
      href: pieceHref(atlas, piece),
      count,
      label: t(`stock.${piece}`, { count }),
    }));
  return [...hands, ...stocks];
}
