<script lang="ts">
  import Markers from './Markers.svelte';
  import PatternFill from './PatternFill.svelte';
  import type { LegendEntry } from './scene.ts';

  const { entries }: { entries: readonly LegendEntry[] } = $props();
  const id = $props.id();
</script>

<ul class="legend">
  {#each entries as { label, overlay, marker }, index (label)}
    <li>
      <svg viewBox="-18 -29 36 36" aria-hidden="true">
        {#if overlay}
          <PatternFill id="{id}-{index}" {overlay} />
          <rect x="-15" y="-26" width="30" height="30" rx="3" fill="#cfdca0" />
          <rect
            x="-15"
            y="-26"
            width="30"
            height="30"
            rx="3"
            fill="url(#{id}-{index})"
            stroke={overlay.colour}
            stroke-width="2"
          />
        {:else if marker}
          <Markers markers={[{ is: marker, at: [0, 0] }]} />
        {/if}
      </svg>
      {label}
    </li>
  {/each}
</ul>

<style>
  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0.125rem 0.875rem;
    margin: 0;
    padding: 0;
    color: var(--ink-soft);
    font-size: 0.8125rem;
    list-style: none;
  }
  li {
    display: flex;
    gap: 0.3rem;
    align-items: center;
    margin: 0;
  }
  svg {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
    forced-color-adjust: none;
  }
</style>
