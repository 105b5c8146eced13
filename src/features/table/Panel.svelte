<script lang="ts">
  import type { Snippet } from 'svelte';
  import IconButton from '../../common/IconButton.svelte';
  import { getPage } from './context.ts';

  interface Props {
    title: string;
    onclose: () => void;
    /** Beside the title, where they do not scroll away. */
    controls?: Snippet;
    children: Snippet;
  }

  const { title, onclose, controls, children }: Props = $props();
  const { t } = getPage();
  const id = $props.id();
</script>

<div class="table-panel">
  <div class="table-head">
    <h2 {id}>{title}</h2>
    {@render controls?.()}
    <IconButton icon="close" label={t('table.close')} onclick={onclose} />
  </div>
  <!-- It scrolls, so a keyboard must be able to reach it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="table-scroll" tabindex="0" aria-labelledby={id}>{@render children()}</section>
</div>
