<script lang="ts">
  import { PLAYER_COLOURS } from '../board/view/scene.ts';
  import type { Game } from '../engine/state.ts';
  import type { GameAssets } from './game-assets.ts';
  import { describeMarker, type TargetMarker } from './target-markers.ts';
  import { segmentOf } from './targets.ts';

  interface Props {
    assets: GameAssets;
    game: Game;
    markers: readonly TargetMarker[];
    /** Whose choice it is. */
    by: string;
    /** The key of the marker that the tile in hand lies on. */
    covered?: string;
  }

  const { assets, game, markers, by, covered }: Props = $props();
</script>

{#each markers as marker (marker.key)}
  <g
    class="play-pin {marker.is}"
    transform="translate({marker.at.join(' ')})"
    opacity={marker.key === covered ? 0 : undefined}
    role="button"
    aria-label={describeMarker(game, assets, marker)}
    data-pin={marker.key}
    data-segment={segmentOf(game, marker.target)?.id}
  >
    {#if marker.is === 'square'}
      <rect x="-45" y="-45" width="90" height="90" rx="8" />
      <circle r="9" fill={PLAYER_COLOURS[by]} />
    {:else if marker.is === 'piece'}
      <circle class="halo" r="22" /><circle r="22" />
    {:else if marker.is === 'warned'}
      <path d="M0-16 16 0 0 16-16 0z" /><path class="sign" d="M0-7v8m0 5.5v.1" />
    {:else}
      <circle class="disc" r="13" /><circle r="6" fill={PLAYER_COLOURS[by]} />
    {/if}
  </g>
{/each}
