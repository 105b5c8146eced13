import { removesTile, type PositionEditing } from '../../board/scene/position-editing.ts';
import { featureOf, type Board, type Feature, type Spot, type Square } from '../../engine/index.ts';
import { fieldAtCorner, isAllField } from './barn.ts';
import { CORNERS, type Corner } from './state.ts';

function squaresUnderBarn({ at: [x, y], spot }: Spot): Square[] {
  const [dx, dy] = [spot.endsWith('E') ? 1 : -1, spot.includes(':S') ? 1 : -1];
  return [x, x + dx].flatMap((column) => [y, y + dy].map((row): Square => [column, row]));
}

function fieldUnderBarn(board: Board, { at, spot }: Spot): Feature | undefined {
  return board.features[fieldAtCorner(board, at, spot.slice(-2) as Corner)?.id ?? -1];
}

export const EDITOR: PositionEditing = {
  // A barn stands on four tiles, so it turns with none of them and goes with any.
  tileChanged(position, change) {
    const part = position['abbey-and-mayor'];
    const barns = part?.barns?.filter(
      (barn) => !squaresUnderBarn(barn).some((square) => removesTile(change, square)),
    );
    return barns ? { ...position, 'abbey-and-mayor': { ...part, barns } } : position;
  },
  toggleFigure(position, { board, segment, player }, figure) {
    // Older positions list a barn among the figures, from which it is then taken off.
    const isListed = position.figures?.some(
      (each) => each.figure === figure && each.player === player,
    );
    if (figure !== 'barn' || isListed) return undefined;
    const part = position['abbey-and-mayor'];
    const { at } = segment;
    const own = part?.barns?.find((barn) => barn.player === player);
    const barns = part?.barns?.filter((barn) => barn !== own) ?? [];
    const corner = CORNERS.find(
      (each) => fieldAtCorner(board, at, each) === segment && isAllField(board, at, each),
    );
    // With no such corner, the engine refuses the entry and says why.
    if (!own || fieldUnderBarn(board, own) !== featureOf(board, segment.id))
      barns.push({ player, at, spot: `corner:${corner ?? ''}` });
    return { ...position, 'abbey-and-mayor': { ...part, barns } };
  },
};
