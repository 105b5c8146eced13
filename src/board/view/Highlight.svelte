<script lang="ts">
  import PatternFill from './PatternFill.svelte';
  import { TILE, type Area, type Overlay } from './scene.ts';

  interface Props {
    area: Area;
    /** Fills the area with this pattern. */
    overlay?: Overlay;
    /** A path to darken, but for the area. */
    dim?: string;
  }

  const { area, overlay, dim }: Props = $props();
  const id = $props.id();
</script>

<g data-highlight={overlay?.name ?? 'spotlight'}>
  <defs>
    <g id="{id}-area">
      {#each area.shapes as { href, at } (href + at)}
        <use {href} x={at[0]} y={at[1]} />
      {/each}
      {#each area.squares as [x, y] (`${x} ${y}`)}
        <rect {x} {y} width={TILE} height={TILE} />
      {/each}
    </g>
    <mask id="{id}-outside">
      <rect x="-2e5" y="-2e5" width="4e5" height="4e5" fill="#fff" />
      <use href="#{id}-area" stroke="#000" stroke-width="0.8" />
    </mask>
    {#if overlay}<PatternFill id="{id}-fill" {overlay} />{/if}
  </defs>
  {#if overlay}<use href="#{id}-area" fill="url(#{id}-fill)" />{/if}
  <!-- Masking the strokes leaves one outline around the whole area, and none between its tiles. -->
  <g mask="url(#{id}-outside)" fill="none" stroke-linejoin="round">
    {#if dim}<path d={dim} fill="#1d1208" opacity="0.36" /><use
        href="#{id}-area"
        stroke="#3b2a1a"
        stroke-width="6.4"
      />{/if}
    <use
      href="#{id}-area"
      stroke={overlay?.colour ?? '#fffbe8'}
      stroke-width={overlay ? 3.4 : 4.4}
    />
  </g>
</g>
