<script lang="ts">
  import type { GameAssets } from '../../play/game-assets.ts';

  const { assets, rule }: { assets: GameAssets; rule?: string } = $props();
  const link = $derived(rule === undefined ? undefined : assets.links[rule]);
</script>

{#if link}<a class="table-rule" href={link.href}>{link.label}</a>{/if}
