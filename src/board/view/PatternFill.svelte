<script lang="ts">
  import type { Overlay } from './scene.ts';

  const { id, overlay }: { id: string; overlay: Pick<Overlay, 'colour' | 'pattern'> } = $props();
</script>

<pattern {id} width="9" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
  <g fill={overlay.colour}>
    {#if overlay.pattern === 'stripes'}
      <!-- A pale veil, since a tint of a strong colour would turn the meadow to mud. -->
      <rect width="9" height="9" fill="#ffeefc" opacity="0.34" />
    {:else}
      <rect width="9" height="9" opacity="0.16" />
    {/if}
    {#if overlay.pattern === 'dots'}
      <circle cx="4.5" cy="4.5" r="1.4" opacity="0.8" />
    {:else}
      <path
        d={overlay.pattern === 'grid' ? 'M0 0h9v1.4H1.4V9H0z' : 'M0 0h1.5v9H0z'}
        opacity="0.65"
      />
    {/if}
  </g>
</pattern>
