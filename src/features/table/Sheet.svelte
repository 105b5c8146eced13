<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getPage } from './context.ts';
  import IconButton from './IconButton.svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } =
    $props();
  const { t } = getPage();
  const id = $props.id();
  let dialog: HTMLDialogElement;

  /** Taking a dialog out of the page, unlike closing it, does not hand the focus back. */
  function show(element: HTMLDialogElement): () => void {
    const opener = document.activeElement as HTMLElement | null;
    element.showModal();
    return () => queueMicrotask(() => opener?.focus());
  }
</script>

<dialog
  class="sheet table-sheet"
  aria-labelledby={id}
  bind:this={dialog}
  {@attach show}
  {onclose}
  onclick={({ target }) => target === dialog && dialog.close()}
>
  <div>
    <div class="table-head">
      <h2 {id}>{title}</h2>
      <IconButton icon="close" label={t('table.close')} onclick={() => dialog.close()} />
    </div>
    {@render children()}
  </div>
</dialog>
