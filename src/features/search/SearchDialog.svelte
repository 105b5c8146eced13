<script lang="ts">
  import Dialog from '../../common/Dialog.svelte';
  import { makeTranslator, type Messages } from '../../common/messages/translator.ts';
  import SearchPanel from './SearchPanel.svelte';

  const { language, messages }: { language: string; messages: Messages } = $props();
  const t = $derived(makeTranslator(language, messages));

  let dialog: Dialog;
  let panel: SearchPanel;

  export function open(text?: string): void {
    dialog.open();
    panel.focus(text);
  }
</script>

<Dialog class="search-dialog" label={t('search.title')} bind:this={dialog}>
  <SearchPanel {language} {messages} onclose={() => dialog.close()} bind:this={panel} />
</Dialog>
