<script lang="ts">
  import { PLAYER_COLOURS } from '../board/view/scene.ts';
  import { tileAt } from '../engine/board.ts';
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
  const CORNERS = 'M-44-28v-16h16M28-44h16v16M44 28v16H28M-28 44h-16V28';
</script>

{#each markers as marker (marker.key)}
  {const segment = $derived(segmentOf(game, marker.target))}
  <g
    class={['play-pin', marker.is, { other: marker.other }]}
    transform="translate({marker.at.join(' ')})"
    opacity={marker.key === covered ? 0 : undefined}
    role="button"
    aria-label={describeMarker(game, assets, marker)}
    data-pin={marker.key}
    data-place={segment &&
      [segment.at, segment.kind, ...segment.sides, ...segment.halves].join(' ')}
  >
    {#if marker.is === 'square' && marker.other}
      <path class="halo" d={CORNERS} /><path d={CORNERS} />
    {:else if marker.is === 'square'}
      {#if tileAt(game.state.board, marker.target.at)}
        <rect class="halo" x="-42" y="-42" width="84" height="84" rx="8" />
        <rect class="on-tile" x="-42" y="-42" width="84" height="84" rx="8" />
      {:else}
        <rect class="empty" x="-45" y="-45" width="90" height="90" rx="8" />
        <circle r="10" fill={PLAYER_COLOURS[by]} />
      {/if}
    {:else if marker.is === 'piece'}
      <circle class="halo" r="22" /><circle r="22" />
    {:else if marker.is === 'warned'}
      <path d="M0-16 16 0 0 16-16 0z" /><path class="sign" d="M0-7v8m0 5.5v.1" />
    {:else}
      <circle class="disc" r={marker.other ? 9 : 13} />
      {#if !marker.other}<circle r="6" fill={PLAYER_COLOURS[by]} />{/if}
    {/if}
  </g>
{/each}
