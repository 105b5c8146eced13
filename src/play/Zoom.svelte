<script lang="ts">
  import { select } from 'd3-selection';
  import { zoom, zoomTransform, type D3ZoomEvent } from 'd3-zoom';
  import { untrack } from 'svelte';
  import { TILE, type Box, type Point } from '../board/view/scene.ts';
  import type { Translate } from '../common/messages/translator.ts';
  import ActionButton from './ActionButton.svelte';
  import { scaleOf, type Size } from './viewport.ts';

  interface Props {
    t: Translate;
    element: HTMLElement;
    view: Box;
    size: Size;
    /** Brought into view whenever it moves. */
    follow?: Point;
    /** With nothing, the board goes back to fitting itself. */
    onview: (view?: Box) => void;
  }

  const { t, element, view, size, follow, onview }: Props = $props();

  /** Pixels to a tile. */
  const [SMALLEST, LARGEST] = [12, 320];
  const STEP = 1.5;

  /** Magnifies about the middle, and then slides by some pixels. */
  function move(factor: number, by: Point = [0, 0]): void {
    const before = scaleOf(view, size);
    const after = Math.max(SMALLEST / TILE, Math.min(LARGEST / TILE, before * factor));
    const start = (axis: 0 | 1): number =>
      view[axis] + view[axis ? 3 : 2] / 2 - (by[axis] + size[axis] / 2) / after;
    onview([start(0), start(1), size[0] / after, size[1] / after]);
  }

  // The view also changes by other means, so only the change in each gesture is taken from d3.
  $effect(() => {
    let last = zoomTransform(element);
    const gestures = zoom<HTMLElement, unknown>()
      .clickDistance(6)
      .on('zoom', ({ transform }: D3ZoomEvent<HTMLElement, unknown>) => {
        const middle: [number, number] = [size[0] / 2, size[1] / 2];
        const [x, y] = transform.apply(last.invert(middle));
        move(transform.k / last.k, [x - middle[0], y - middle[1]]);
        last = transform;
      });
    // A second tap turns the tile.
    const selection = select(element).call(gestures).on('dblclick.zoom', null);
    return () => void selection.on('.zoom', null);
  });

  $effect(() => {
    if (!follow) return;
    const [x, y] = follow;
    untrack(() => {
      const [left, top, width, height] = view;
      if (x < left || x > left + width || y < top || y > top + height)
        onview([x - width / 2, y - height / 2, width, height]);
    });
  });
</script>

<div class="play-zoom">
  <ActionButton action="in" label={t('play.zoom.in')} onclick={() => move(STEP)} />
  <ActionButton action="out" label={t('play.zoom.out')} onclick={() => move(1 / STEP)} />
  <ActionButton action="fit" label={t('play.zoom.fit')} onclick={() => onview()} />
</div>
