/** The keys that work while the board has the focus. */
import { sameSquare } from '../engine/geometry.ts';
import { ZOOM_STEP, type Camera } from './camera.svelte.ts';
import type { MoveInput } from './move-input.svelte.ts';
import type { ShownGame } from './shown-game.svelte.ts';
import { markerTowards, targetMarkers } from './target-markers.ts';
import { allTargets } from './targets.ts';

/** Each of these says whether the key was one of its own. */
export function zoomByKey(camera: Camera, key: string): boolean {
  const factor = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP }[key];
  if (factor) camera.zoom(factor);
  else if (key === '0') camera.showWhole();
  return Boolean(factor) || key === '0';
}

function moveCursor(
  { assets, markers, cursor }: ShownGame,
  input: MoveInput,
  arrow: string,
  anywhere: boolean,
): void {
  const { game, from, tool = input.activeTools[0] } = input;
  const { laid } = game.state.turn;
  // The cursor of a tile in hand tries that tile, so it passes other moves' places by.
  const legal = input.tileTool ? markers.filter(({ other }) => !other) : markers;
  const among =
    tool && (anywhere || legal.length === 0)
      ? targetMarkers(game, assets, allTargets(game, tool, from), [tool])
      : legal;
  const onLaid = among.filter(({ target }) => laid && sameSquare(target.at, laid));
  const next = markerTowards(!cursor && onLaid.length > 0 ? onLaid : among, cursor, arrow);
  if (next) input.point(next.target);
}

export function playByKey(shown: ShownGame, { key, shiftKey }: KeyboardEvent): boolean {
  const { input, cursor } = shown;
  if (!input) return false;
  const confirms = key === 'Enter' || key === ' ';
  if (key.startsWith('Arrow')) moveCursor(shown, input, key, shiftKey);
  else if (confirms && !cursor) moveCursor(shown, input, 'ArrowRight', shiftKey);
  else if (confirms) input.confirm();
  else return false;
  return true;
}
