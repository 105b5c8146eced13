<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Dialog from '../../common/Dialog.svelte';
  import IconButton from '../../common/IconButton.svelte';
  import { getPage } from './context.ts';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();
  const { t } = getPage();
  const id = $props.id();
  let dialog: Dialog;

  onMount(() => {
    const focused = document.activeElement as HTMLElement | null;
    dialog.open();
    // Taking a dialog out of the page, unlike closing it, does not hand the focus back.
    return () => queueMicrotask(() => focused?.focus());
  });
</script>

<Dialog class="table-sheet" labelledBy={id} bind:this={dialog} {onclose}>
  <div>
    <div class="table-head">
      <h2 {id}>{title}</h2>
      <IconButton icon="close" label={t('table.close')} onclick={() => dialog.close()} />
    </div>
    {@render children()}
  </div>
</Dialog>
