<script lang="ts">
  import { ICONS, type IconName } from './icons.ts';

  const { name }: { name: IconName } = $props();
</script>

<svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true"><path d={ICONS[name]} /></svg>
