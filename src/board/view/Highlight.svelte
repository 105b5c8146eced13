<script lang="ts">
  import PatternFill from './PatternFill.svelte';
  import type { Area, Overlay } from './scene.ts';
  import { areaPath } from './shapes.ts';

  interface Props {
    area: Area;
    /** Fills the area with this pattern. */
    overlay?: Overlay;
    /** A path to darken, but for the area. */
    dim?: string;
  }

  const { area, overlay, dim }: Props = $props();
  const id = $props.id();
  const d = $derived(areaPath(area));
</script>

<g data-highlight={overlay?.name ?? 'spotlight'}>
  <clipPath id="{id}-outside">
    <path d="M-2e4-2e4h4e4v4e4h-4e4z{d}" clip-rule="evenodd" />
  </clipPath>
  {#if overlay}
    <PatternFill id="{id}-fill" {overlay} />
    <path {d} fill="url(#{id}-fill)" fill-rule="evenodd" />
  {/if}
  <!-- Clipping the strokes leaves one outline around the whole area, and none between its tiles. -->
  <g clip-path="url(#{id}-outside)" fill="none" stroke-linejoin="round">
    {#if dim}
      <path d={dim} fill="#1d1208" fill-opacity="0.36" />
      <path {d} stroke="#3b2a1a" stroke-width="5.8" />
    {/if}
    <path {d} stroke={overlay?.colour ?? '#fffbe8'} stroke-width={overlay ? 2.8 : 3.8} />
  </g>
</g>
