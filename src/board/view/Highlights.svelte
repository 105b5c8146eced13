<!-- What is laid over the tiles. It has no styles, since it is also drawn into an image. -->
<script lang="ts">
  import Highlight from './Highlight.svelte';
  import type { Scene } from './scene.ts';
  import { squaresPath } from './shapes.ts';

  const { tiles, overlays, spotlight }: Pick<Scene, 'tiles' | 'overlays' | 'spotlight'> = $props();

  /** An empty square has no tile to light up, so it needs a bold outline. */
  const gaps = $derived(
    squaresPath(
      spotlight?.squares.filter((square) => !tiles.some(({ at }) => `${at}` === `${square}`)) ?? [],
    ),
  );
</script>

{#each overlays as overlay (overlay.name)}
  <Highlight area={overlay} {overlay} />
{/each}
{#if spotlight}
  <Highlight area={spotlight} dim={squaresPath(tiles.map(({ at }) => at))} />
{/if}
{#if gaps}
  <g fill="#ffd84d" fill-opacity="0.22" stroke-linejoin="round">
    <path d={gaps} stroke="#3b2a1a" stroke-width="9" />
    <path d={gaps} stroke="#ffd84d" stroke-width="6" />
  </g>
{/if}
