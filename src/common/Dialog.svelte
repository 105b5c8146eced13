<!-- A modal dialog, shut until `open` is called. Escape or a click on its backdrop closes it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    id?: string;
    class?: string;
    /** Its name, if it has no heading. */
    label?: string;
    /** The id of its heading. */
    labelledBy?: string;
    onclose?: () => void;
    /** It must fill the dialog, since a click on the dialog's own padding counts as one outside. */
    children: Snippet;
  }

  const { id, class: className, label, labelledBy, onclose, children }: Props = $props();

  let dialog: HTMLDialogElement;

  export function open(): void {
    if (!dialog.open) dialog.showModal();
  }

  export function close(): void {
    dialog.close();
  }
</script>

<dialog
  {id}
  class={['sheet', className]}
  aria-label={label}
  aria-labelledby={labelledBy}
  bind:this={dialog}
  {onclose}
  onclick={({ target }) => target === dialog && close()}
>
  {@render children()}
</dialog>
