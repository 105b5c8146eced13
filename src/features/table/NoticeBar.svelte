<script lang="ts">
  import IconButton from '../../common/IconButton.svelte';
  import { getPage } from './context.ts';
  import type { Notices } from './notices.svelte.ts';

  const { notices }: { notices: Notices } = $props();
  const { t } = getPage();
</script>

{#if notices.current}
  {#key notices.current}
    <div class="table-notice" {@attach (bar) => bar.scrollIntoView({ block: 'nearest' })}>
      <div role="alert">
        <p>{notices.current.text}</p>
        {#each notices.current.reasons ?? [] as reason, index (index)}<p class="reason">
            {reason}
          </p>{/each}
      </div>
      <IconButton icon="close" label={t('table.close')} onclick={() => notices.close()} />
    </div>
  {/key}
{/if}
