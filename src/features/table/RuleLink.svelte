<script lang="ts">
  import type { Kit } from '../../play/game-assets.ts';

  const { kit, rule }: { kit: Kit; rule?: string } = $props();
  const link = $derived(rule === undefined ? undefined : kit.links[rule]);
</script>

{#if link}<a class="table-rule" href={link.href}>{link.label}</a>{/if}
