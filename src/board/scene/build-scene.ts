import { capitalise } from '../../common/messages/translator.ts';
import { allFeatures, featureOf } from '../../engine/board.ts';
import { oneSegmentPerTile } from '../../engine/features.ts';
import type { Game } from '../../engine/state.ts';
import type { Scene } from '../view/scene.ts';
import { viewsInPlay, type RenderContext } from './context.ts';
import { describeLayout } from './describe.ts';
import type { Emphasis } from './emphasis.ts';
import type { Region } from './expansion-view.ts';
import { optionMarkers, showRefusal, termMarkers } from './markers.ts';
import { piecesOf } from './pieces.ts';
import { BoardPlaces, tileHref, topLeftOf } from './places.ts';
import { slotsOf } from './tray.ts';

export function regionsOf(game: Game, context: Pick<RenderContext, 'views'>): Region[] {
  return viewsInPlay(game, context)
    .flatMap((view) => view.regions?.(game) ?? [])
    .filter(({ features = [], squares = [] }) => features.length + squares.length > 0);
}

/** Turns a game into what a board draws. */
export function buildScene(game: Game, context: RenderContext, emphasis: Emphasis = {}): Scene {
  const { board, turn } = game.state;
  const { atlas, t } = context;
  const places = new BoardPlaces(board, atlas);
  const features = allFeatures(board);
  const indexOf = new Map(features.map(({ id }, index) => [id, index]));
  const regions = regionsOf(game, context);

  // Pieces take their places first, so that markers go beside them and never move them.
  const pieces = piecesOf(game, context, places, emphasis);
  const refused = emphasis.refused && showRefusal(game, atlas, places, emphasis.refused);
  const spotlight = places.areaOf(emphasis.features, emphasis.squares);
  const held = game.rules.tiles.get(emphasis.held ?? '');
  const laid = emphasis.event?.type === 'tile-laid' ? emphasis.event.at : turn.laid;

  return {
    tiles: board.tiles.map(({ layout, rotation, at, segments }) => ({
      href: tileHref(atlas, layout.id, rotation),
      at: topLeftOf(at),
      features: segments.map(({ id }) => indexOf.get(featureOf(board, id).id) as number),
    })),
    features: features.map((feature) =>
      capitalise(
        t('board.feature', { kind: feature.kind, count: oneSegmentPerTile(feature).length }),
      ),
    ),
    pieces: [...pieces, ...(refused?.pieces ?? [])],
    overlays: regions.map(({ name, colour, pattern, features, squares }) => ({
      name,
      colour,
      pattern,
      ...places.areaOf(features, squares),
    })),
    markers: [
      ...optionMarkers(game, places, regions, emphasis.options ?? []),
      ...termMarkers(game, places, emphasis.terms ?? []),
      ...(refused?.markers ?? []),
    ],
    laid: laid && topLeftOf(laid),
    held: held && {
      href: tileHref(atlas, held.id, 0),
      label: t('board.held', { tile: describeLayout(held, t) }),
    },
    ghost: refused?.ghost,
    spotlight: spotlight.shapes.length + spotlight.squares.length > 0 ? spotlight : undefined,
    slots: slotsOf(game, context, emphasis),
  };
}
