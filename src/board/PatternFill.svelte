<script lang="ts">
  import type { Wash } from './scene.ts';

  const { id, wash }: { id: string; wash: Pick<Wash, 'colour' | 'pattern'> } = $props();
</script>

<pattern {id} width="9" height="9" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
  <g fill={wash.colour}>
    <rect width="9" height="9" opacity="0.16" />
    {#if wash.pattern === 'dots'}
      <circle cx="4.5" cy="4.5" r="1.4" opacity="0.8" />
    {:else}
      <path d={wash.pattern === 'grid' ? 'M0 0h9v1.4H1.4V9H0z' : 'M0 0h2.2v9H0z'} opacity="0.6" />
    {/if}
  </g>
</pattern>
