<script lang="ts">
  import type { TileBeside } from './scene.ts';

  const { tiles }: { tiles: readonly TileBeside[] } = $props();
</script>

<div class="aside">
  {#each tiles as { href, label, symbol, badge }, index (index)}
    <svg viewBox="0 0 100 100" role="img" aria-label={label}>
      <image {href} width="100" height="100" />
      {#if symbol}
        <image href={symbol} x="48" y="48" width="52" height="52" />
      {:else if badge}
        <circle cx="74" cy="74" r="24" />
      {/if}
      {#if badge}<text x="74" y="85">{badge}</text>{/if}
    </svg>
  {/each}
</div>

<style>
  .aside {
    position: absolute;
    inset: 0.5rem auto auto 0.5rem;
    display: flex;
    gap: 0.3rem;
    pointer-events: none;
  }
  svg {
    width: 2.75rem;
    height: 2.75rem;
    border: 2px solid #fffbe8;
    border-radius: 4px;
    box-shadow: 0 2px 6px #1d120899;
  }
  circle {
    fill: #fffbe8;
    stroke: #3b2a1a;
    stroke-width: 3;
  }
  text {
    fill: #3b2a1a;
    font-size: 32px;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
