<script lang="ts">
  import { PLAYER_COLOURS } from '../board/view/colours.ts';
  import type { Game } from '../engine/state.ts';
  import type { Kit } from './game-assets.ts';
  import { nameOf, type Pin } from './target-markers.ts';
  import { segmentOf } from './targets.ts';

  interface Props {
    kit: Kit;
    game: Game;
    pins: readonly Pin[];
    /** Whose choice it is. */
    by: string;
    /** The key of the pin that the tile in hand lies on. */
    covered?: string;
  }

  const { kit, game, pins, by, covered }: Props = $props();
</script>

{#each pins as pin (pin.key)}
  <g
    class="play-pin {pin.is}"
    transform="translate({pin.at.join(' ')})"
    opacity={pin.key === covered ? 0 : undefined}
    role="button"
    aria-label={nameOf(game, kit, pin)}
    data-pin={pin.key}
    data-segment={segmentOf(game, pin.target)?.id}
  >
    {#if pin.is === 'square'}
      <rect x="-45" y="-45" width="90" height="90" rx="8" />
      <circle r="9" fill={PLAYER_COLOURS[by]} />
    {:else if pin.is === 'piece'}
      <circle class="halo" r="22" /><circle r="22" />
    {:else if pin.is === 'warned'}
      <path d="M0-16 16 0 0 16-16 0z" /><path class="sign" d="M0-7v8m0 5.5v.1" />
    {:else}
      <circle class="disc" r="13" /><circle r="6" fill={PLAYER_COLOURS[by]} />
    {/if}
  </g>
{/each}
