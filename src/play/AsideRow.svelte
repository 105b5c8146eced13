<!-- The tiles that lie face up beside the board. One that a move can name is that move's button. -->
<script lang="ts">
  import type { TileBeside } from '../board/view/scene.ts';
  import { heldTileHref, type GameAssets } from './game-assets.ts';
  import type { MoveInput } from './move-input.svelte.ts';

  interface Props {
    assets: GameAssets;
    tiles: readonly TileBeside[];
    /** Absent while the board takes no move. */
    input?: MoveInput;
  }

  const { assets, tiles, input }: Props = $props();
  const tools = $derived(input?.choices.tools.filter(({ inputs }) => inputs.amount) ?? []);
</script>

{#snippet picture({ href, label, symbol, badge }: TileBeside)}
  <img src={href} alt={label} />
  {#if symbol}<img class="owner" src={symbol} alt="" />{/if}
  {#if badge}<b aria-hidden="true">{badge}</b>{/if}
{/snippet}

<div class="play-aside">
  {#each tiles as tile, index (index)}
    {const tool = $derived(
      tools.find(
        ({ sample }) =>
          input && !tile.symbol && heldTileHref(assets, input.game, sample) === tile.href,
      ),
    )}
    {#if tool}
      <button
        type="button"
        data-tool={tool.key}
        aria-pressed={tool === input?.tool}
        onclick={() => input?.take(tool)}
      >
        {@render picture(tile)}
      </button>
    {:else}
      <span class={{ lot: tile.badge }}>{@render picture(tile)}</span>
    {/if}
  {/each}
</div>
