import {
  followTile,
  isTapped,
  toggleEntry,
  type PositionEditing,
  type TokenTool,
} from '../../board/scene/position-editing.ts';
import { spotOf, type Position, type Spot } from '../../engine/index.ts';

function withTokens(position: Position, tokens: readonly Spot[] | undefined): Position {
  return tokens ? { ...position, 'covid-19': { ...position['covid-19'], tokens } } : position;
}

const INFECTION: TokenTool = {
  piece: 'infection-token',
  targets: 'segments',
  toggle(position, tap) {
    const fresh = spotOf(tap.board, tap.segment);
    const tokens = toggleEntry(position['covid-19']?.tokens, (each) => isTapped(each, tap), fresh);
    return withTokens(position, tokens);
  },
};

export const EDITOR: PositionEditing = {
  tools: () => [INFECTION],
  tileAdded(position, { segments }, board) {
    const infected = segments.filter(({ marks }) => marks.includes('covid'));
    if (infected.length === 0) return position;
    const { tokens = [] } = position['covid-19'] ?? {};
    return withTokens(position, [...tokens, ...infected.map((each) => spotOf(board, each))]);
  },
  tileChanged: (position, change) =>
    withTokens(position, followTile(position['covid-19']?.tokens, change)),
};
