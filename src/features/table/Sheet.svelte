<script lang="ts">
  import type { Snippet } from 'svelte';
  import Sheet from '../../common/Sheet.svelte';
  import { getPage } from './context.ts';

  const props: { title: string; onclose: () => void; children: Snippet } = $props();
  const { t } = getPage();
</script>

<Sheet class="play-sheet table-sheet" closeLabel={t('table.close')} {...props} />
