<script lang="ts">
  import type { Marker } from './scene.ts';

  const { markers }: { markers: readonly Marker[] } = $props();
</script>

{#each markers as marker, index (index)}
  <g class={marker.is} data-marker={marker.is} transform="translate({marker.at.join(' ')})">
    {#if marker.is === 'arrow'}
      <path d="M0 6-12-8h7v-15H5v15h7z" />
    {:else if marker.is === 'warned'}
      <path d="M0 6-14-11h5v-16H9v16h5z" />
      <path class="sign" d="M0-22v10m0 5.5v.1" />
    {:else if marker.is === 'open'}
      <rect x="-44" y="-44" width="88" height="88" rx="7" />
      <circle r="10" />
      <path class="sign" d="M-5 0H5M0-5V5" />
    {:else if marker.is === 'barred'}
      <rect x="-47" y="-47" width="94" height="94" rx="4" />
    {:else if marker.is === 'badge'}
      <rect x="-16" y="-12" width="32" height="24" rx="12" />
      <text y="6">{marker.text}</text>
    {:else}
      {#if marker.is === 'edge'}
        <path d="M-48-3.5h96v7h-96z" transform={marker.upright ? 'rotate(90)' : undefined} />
      {/if}
      <circle r="10" />
      <path class="sign" d="M-4-4 4 4M4-4-4 4" />
    {/if}
  </g>
{/each}

<style>
  g {
    fill: #fffbe8;
    stroke: #2a1a0a;
    stroke-width: 1.8;
    stroke-linejoin: round;
    stroke-linecap: round;
  }
  .sign {
    fill: none;
    stroke-width: 2.8;
  }
  .warned {
    fill: #8e1f7a;
    stroke: #fff;
  }
  .cross,
  .edge {
    fill: #c1251b;
    stroke: #fff;
  }
  .open rect {
    fill: #fffbe84d;
    stroke-dasharray: 7 5;
  }
  .barred {
    fill: #c1251b22;
    stroke: #c1251b;
    stroke-width: 4;
    stroke-dasharray: 1 7;
  }
  text {
    fill: #2a1a0a;
    stroke: none;
    font: 700 17px var(--font-text);
    text-anchor: middle;
  }
</style>
