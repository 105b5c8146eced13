<script lang="ts">
  import type { Slot } from './scene.ts';

  const { slots }: { slots: readonly Slot[] } = $props();
</script>

<ul class="tray">
  {#each slots as { key, href, colour, symbol, count, score, active, label } (key)}
    <li data-slot={key} class:active title={label}>
      <svg viewBox="-20 -21 42 42" color={colour} role="img" aria-label={label}>
        <use {href} />
        {#if symbol}<use href={symbol} />{/if}
      </svg>
      <span class="count" aria-hidden="true">×{count}</span>
      {#if score !== undefined}<b class="score" aria-hidden="true">{score}</b>{/if}
    </li>
  {/each}
</ul>

<style>
  .tray {
    display: flex;
    flex-wrap: wrap;
    gap: 0.125rem 0.375rem;
    justify-content: center;
    margin: 0;
    padding: 0;
    list-style: none;
    font-size: 0.9375rem;
    font-variant-numeric: tabular-nums;
    line-height: 1;
  }
  li {
    display: flex;
    align-items: center;
    margin: 0;
    padding: 0.125rem 0.375rem 0.125rem 0.125rem;
    border-bottom: 3px solid transparent;
  }
  .active {
    border-color: var(--accent);
  }
  svg {
    width: 2rem;
    height: 2rem;
    forced-color-adjust: none;
  }
  .count {
    min-width: 1.25em;
  }
  .score {
    min-width: 2em;
    margin-left: 0.3rem;
    padding: 0.25rem 0;
    border-radius: 1rem;
    background: var(--ink);
    color: var(--paper);
    text-align: center;
  }
</style>
