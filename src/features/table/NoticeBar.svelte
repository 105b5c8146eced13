<script lang="ts">
  import { getPage } from './context.ts';
  import IconButton from './IconButton.svelte';
  import type { Table } from './table.svelte.ts';

  const { table }: { table: Table } = $props();
  const { t } = getPage();
</script>

{#if table.notice}
  {#key table.notice}
    <div class="table-notice" {@attach (bar) => bar.scrollIntoView({ block: 'nearest' })}>
      <div role="alert">
        <p>{table.notice.text}</p>
        {#each table.notice.reasons ?? [] as reason, index (index)}<p class="reason">
            {reason}
          </p>{/each}
      </div>
      <IconButton
        icon="close"
        label={t('table.close')}
        onclick={() => (table.notice = undefined)}
      />
    </div>
  {/key}
{/if}
