<!-- A titled dialog that is open for as long as it is in the page. -->
<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    closeLabel: string;
    class?: string;
    onclose: () => void;
    children: Snippet;
  }

  const { title, closeLabel, class: className, onclose, children }: Props = $props();
  const id = $props.id();
  let dialog: Dialog;

  onMount(() => {
    const focused = document.activeElement as HTMLElement | null;
    dialog.open();
    // Taking a dialog out of the page, unlike closing it, does not hand the focus back.
    return () => queueMicrotask(() => focused?.focus({ preventScroll: true }));
  });
</script>

<Dialog class={className} labelledBy={id} bind:this={dialog} {onclose}>
  <div>
    <div class="sheet-head">
      <h2 {id}>{title}</h2>
      <IconButton icon="close" label={closeLabel} onclick={() => dialog.close()} />
    </div>
    {@render children()}
  </div>
</Dialog>
