import { featureOf, segmentById, type Segment } from '../../engine/board.ts';
import type { Term } from '../../engine/events.ts';
import { beside, type Square } from '../../engine/geometry.ts';
import type { Move } from '../../engine/moves.ts';
import { DEFAULT_FIGURE } from '../../engine/placing.ts';
import { findSegment } from '../../engine/spots.ts';
import type { Game } from '../../engine/state.ts';
import { gardenCopyId } from '../../engine/tiles.ts';
import { TILE, type Marker, type Piece, type Point, type Scene } from '../view/scene.ts';
import type { Atlas } from './atlas.ts';
import type { Emphasis } from './emphasis.ts';
import type { Region } from './expansion-view.ts';
import { paint } from './pieces.ts';
import { centreOf, tileHref, topLeftOf, type BoardPlaces } from './places.ts';

/** What a move points at, read from its fields, so that a new kind of move needs nothing here. */
function targetOf(
  { state }: Game,
  move: Move,
): { at?: Square; segment?: Segment; corner?: string } {
  const at = ('at' in move && move.at) || ('spot' in move ? state.turn.laid : undefined);
  return {
    at,
    corner: 'spot' in move ? /^corner:(.+)/.exec(move.spot)?.[1] : undefined,
    segment: at && 'spot' in move ? findSegment(state.board, { at, spot: move.spot }) : undefined,
  };
}

/** The same for two moves that point at the same place. */
export function placeKey(game: Game, move: Move): string {
  const { at, segment, corner } = targetOf(game, move);
  return String(segment?.id ?? [at, corner]);
}

export function isWarned(game: Game, regions: readonly Region[], move: Move): boolean {
  const { board } = game.state;
  const { segment } = targetOf(game, move);
  if (move.do !== 'deploy' || !segment) return false;
  const { id } = featureOf(board, segment.id);
  return regions.some(
    ({ warns, features }) => warns && features?.some((each) => featureOf(board, each).id === id),
  );
}

export function optionMarkers(
  game: Game,
  places: BoardPlaces,
  regions: readonly Region[],
  options: readonly Move[],
): Marker[] {
  const markers = new Map<string, Marker>();
  for (const move of options) {
    const { at, segment, corner } = targetOf(game, move);
    const key = placeKey(game, move);
    if (!at || markers.has(key)) continue;
    const is = isWarned(game, regions, move) ? 'warned' : 'arrow';
    if (segment) markers.set(key, { is, at: places.pointAt(segment) });
    else
      markers.set(key, {
        is: corner ? is : 'open',
        at: corner ? places.pointOf({ at, corner }) : centreOf(at),
      });
  }
  return [...markers.values()];
}

export function termMarkers(
  { state }: Game,
  places: BoardPlaces,
  terms: readonly Term[],
): Marker[] {
  const points = new Map<string, { item: Term['items'][number]; sum: number }>();
  for (const { items, each } of terms)
    for (const item of items.filter(({ at }) => at)) {
      const key = String(item.id ?? item.at);
      points.set(key, { item, sum: (points.get(key)?.sum ?? 0) + each });
    }
  return [...points.values()].map(({ item: { id, at = [0, 0] }, sum }) => ({
    is: 'badge',
    at: id === undefined ? centreOf(at) : places.pointAt(segmentById(state.board, id)),
    text: sum > 0 ? `+${sum}` : String(sum),
  }));
}

/** A refused move, drawn translucent, and markers on what forbids it. */
export function showRefusal(
  game: Game,
  atlas: Atlas,
  places: BoardPlaces,
  { move, refusal: { blame = {} } }: NonNullable<Emphasis['refused']>,
): { markers: Marker[]; pieces: Piece[]; ghost?: Scene['ghost'] } {
  const { at, segment, corner } = targetOf(game, move);
  const markers = (blame.squares ?? []).map((square): Marker => ({
    is: 'barred',
    at: centreOf(square),
  }));
  const place = segment
    ? places.take(segment)
    : at && (corner ? places.pointOf({ at, corner }) : centreOf(at));

  if (blame.edge) {
    const { at: square, side } = blame.edge;
    const [near, far] = [centreOf(square), centreOf(beside(square, side))];
    const middle: Point = [(near[0] + far[0]) / 2, (near[1] + far[1]) / 2];
    markers.push({ is: 'edge', at: middle, upright: side === 'E' || side === 'W' });
  } else if (place)
    markers.push({
      is: 'cross',
      at: move.do === 'deploy' ? [place[0] + TILE / 7, place[1] - TILE / 8] : place,
    });

  if (move.do === 'place') {
    const tile = [move.garden && gardenCopyId(move.tile), move.tile].find(
      (id) => id && id in atlas.tiles,
    );
    const ghost = tile
      ? { href: tileHref(atlas, tile, move.rotation ?? 0), at: topLeftOf(move.at) }
      : undefined;
    return { markers, pieces: [], ghost };
  }
  const figure = move.do === 'deploy' ? (move.figure ?? DEFAULT_FIGURE) : '';
  if (!place || !(figure in atlas.pieces)) return { markers, pieces: [] };
  const painted = paint(atlas, figure, game.state.turn.player, segment?.kind);
  return { markers, pieces: [{ key: 'ghost', ...painted, at: place, look: 'ghost' }] };
}
