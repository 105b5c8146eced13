import { PLAYER_COLOURS } from '../board/colours.ts';
import type { Holding, Piece, Point, Slot } from '../board/scene.ts';
import { segmentById } from '../engine/board.ts';
import { figuresInHand, figuresWhere, segmentUnder } from '../engine/figures.ts';
import { DEFAULT_FIGURE } from '../engine/placing.ts';
import type { Colour, Game } from '../engine/state.ts';
import { segmentMark, type Atlas } from './atlas.ts';
import type { Emphasis } from './emphasis.ts';
import type { Token } from './look.ts';
import { centreOf, pieceHref, type Places } from './places.ts';
import { looksInPlay, type Stagecraft } from './stagecraft.ts';

const BESIDE = 32;

/** A figure in its owner's colour and with their symbol; lying down in a field, if it can. */
export function paint(
  atlas: Atlas,
  figure: string,
  owner: Colour,
  on?: string,
): Pick<Piece, 'href' | 'colour' | 'symbol'> {
  const lying = `${figure}-lying`;
  return {
    href: pieceHref(atlas, on === 'field' && lying in atlas.pieces ? lying : figure),
    colour: PLAYER_COLOURS[owner],
    symbol: pieceHref(atlas, `symbol-${owner}`),
  };
}

export function piecesOf(
  game: Game,
  craft: Stagecraft,
  places: Places,
  emphasis: Emphasis,
): Piece[] {
  const { state } = game;
  const { atlas } = craft;
  const looks = looksInPlay(game, craft);
  const placeOf = ({ segment, besideFigure, ...perch }: Token): Point => {
    const under = segment === undefined ? undefined : segmentById(state.board, segment);
    const at = under?.at ?? perch.at ?? [0, 0];
    const [x, y] = figures.find(({ key }) => key === `figure-${besideFigure}`)?.at ?? [];
    // Towards the middle of the tile, which keeps it in view.
    if (x !== undefined && y !== undefined)
      return [x + (x > centreOf(at)[0] ? -BESIDE : BESIDE), y];
    if (under && perch.mark && under.marks.includes(perch.mark))
      return places.pointOf({ at, mark: segmentMark(perch.mark, under.index) });
    return under ? places.take(under, 'aside') : places.pointOf({ ...perch, at });
  };
  const tokens = looks.flatMap((look) => look.tokens?.(game, emphasis.event) ?? []);

  const figures = figuresWhere(state, () => true).flatMap((figure): Piece[] => {
    const segment = segmentUnder(state, figure);
    if (!segment) return [];
    const [perch] = looks.flatMap((look) => look.perch?.(game, figure) ?? []);
    return [
      {
        key: `figure-${figure.id}`,
        ...paint(atlas, figure.kind, figure.owner, segment.kind),
        at: perch ? places.pointOf(perch) : places.take(segment),
        home: emphasis.doomed?.includes(figure.id) ? undefined : figure.owner,
        look: emphasis.figures?.includes(figure.id) ? 'ringed' : undefined,
      },
    ];
  });
  const asPiece = (token: Token): Piece => ({
    key: token.key,
    href: pieceHref(atlas, token.piece),
    at: placeOf(token),
    home: token.stock,
  });
  const under = tokens.filter(({ besideFigure }) => besideFigure === undefined);
  const over = tokens.filter((token) => !under.includes(token));
  return [
    ...under.map(asPiece),
    ...figures.sort((a, b) => a.at[1] - b.at[1]),
    ...over.map(asPiece),
  ];
}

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
