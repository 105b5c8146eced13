import type { ExpansionView, Token } from '../../board/scene/expansion-view.ts';
import {
  followTile,
  removesTile,
  toggleEntry,
  type PositionEditing,
  type TokenTool,
} from '../../board/scene/position-editing.ts';
import { sameSquare, type Position } from '../../engine/index.ts';
import { isPlagueTile } from './outbreaks.ts';
import { activeSquares, includes } from './regions.ts';
import { FLEAS, fleasInSupply, plagueState } from './state.ts';
import { PLAGUE_TILES } from './tiles.ts';

function withPart(position: Position, part: Position['plague']): Position {
  return { ...position, plague: { ...position.plague, ...part } };
}

const FLEA: TokenTool = {
  piece: 'flea-active',
  targets: 'tiles',
  toggle: (position, { segment: { at } }) =>
    withPart(position, {
      fleas: toggleEntry(position.plague?.fleas, (flea) => sameSquare(flea, at), at),
    }),
};

/** An outbreak is never taken off its tile. */
const OUTBREAK: TokenTool = {
  piece: 'outbreak-1',
  targets: 'tiles',
  toggle(position, { segment: { at } }) {
    const { outbreaks = [] } = position.plague ?? {};
    const index = outbreaks.findIndex((each) => sameSquare(each.at, at));
    const flipped = { at, eradicated: !outbreaks[index]?.eradicated };
    // One on any other tile is refused, which tells the reader why.
    return withPart(position, {
      outbreaks: index < 0 ? [...outbreaks, { at }] : outbreaks.with(index, flipped),
    });
  },
};

const EDITING: PositionEditing = {
  start: { plague: { delay: 0 } },
  tools: () => [FLEA, OUTBREAK],
  tileAdded: (position, { layout, at }) =>
    isPlagueTile(layout)
      ? withPart(position, { outbreaks: [...(position.plague?.outbreaks ?? []), { at }] })
      : position,
  tileChanged: (position, change) =>
    withPart(position, {
      outbreaks: followTile(position.plague?.outbreaks, change),
      fleas: position.plague?.fleas?.filter((flea) => !removesTile(change, flea)),
    }),
};

export const VIEW: ExpansionView = {
  contents: [
    { piece: 'outbreak-1', count: PLAGUE_TILES.length },
    { piece: 'flea-active', count: FLEAS },
  ],
  positionEditor: EDITING,
  tokens(game): Token[] {
    const now = plagueState.of(game);
    return [
      ...now.outbreaks.map(({ number, at, active }): Token => ({
        key: `outbreak-${number}`,
        piece: `outbreak-${active ? number : 'eradicated'}`,
        at,
        mark: 'plague',
      })),
      ...now.fleas.map((at) => ({
        key: `flea-${at.join()}`,
        piece: includes(now.latent, at) ? 'flea-latent' : 'flea-active',
        at,
        stock: 'flea-active',
      })),
    ];
  },
  regions: (game) => [
    {
      name: 'active-plague',
      colour: '#5c130c',
      pattern: 'grid',
      squares: activeSquares(plagueState.of(game)),
    },
    {
      name: 'latent-plague',
      colour: '#f4f7ff',
      pattern: 'dots',
      squares: plagueState.of(game).latent,
    },
  ],
  stocks: (game) => [{ piece: 'flea-active', count: fleasInSupply(plagueState.of(game)) }],
};
