/** A still board's highlights as an image. Written into a rulebook, they are a sixth of its bytes. */
import { render } from 'svelte/server';
import Highlights from './Highlights.svelte';
import { TILE, type Box, type Scene } from './scene.ts';

const MARGIN = 10;

/** What the image covers. A scene that highlights nothing has no image. */
export function highlightsBox({ tiles, overlays, spotlight }: Scene): Box | undefined {
  const areas = spotlight ? [...overlays, spotlight] : overlays;
  if (areas.length === 0) return undefined;
  const corners = [...tiles.map(({ at }) => at), ...areas.flatMap(({ squares }) => squares)];
  const span = (axis: 0 | 1): [start: number, length: number] => {
    const values = corners.map((corner) => corner[axis]);
    const first = Math.min(...values);
    return [first - MARGIN, Math.max(...values) - first + TILE + 2 * MARGIN];
  };
  const [[x, width], [y, height]] = [span(0), span(1)];
  return [x, y, width, height];
}

export function highlightsImage(scene: Scene, box: Box): string {
  const drawing = render(Highlights, { props: scene }).body.replace(/<!--.*?-->/g, '');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box.join(' ')}">${drawing}</svg>`;
}
