<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Translate } from '../common/messages/translator.ts';
  import IconButton from '../common/IconButton.svelte';

  interface Props {
    t: Translate;
    least: number;
    /** The button that makes the move with this amount. */
    submit: Snippet<[amount: number]>;
  }

  const { t, least, submit }: Props = $props();
  /** Far more than any score, and within what a record can hold. */
  const MOST = 999;

  let typed: number | null = $derived(least);
  const amount = $derived(Math.min(Math.trunc(typed ?? least), Math.max(MOST, least)));
</script>

<span class="play-amount">
  <IconButton
    icon="minus"
    label={t('play.amount.less')}
    disabled={amount <= least}
    onclick={() => (typed = Math.max(least, amount - 1))}
  />
  <input
    type="number"
    inputmode="numeric"
    min={least}
    max={MOST}
    aria-label={t('play.amount.label')}
    bind:value={typed}
  />
  <IconButton
    icon="plus"
    label={t('play.amount.more')}
    onclick={() => (typed = Math.max(least, amount + 1))}
  />
</span>
{@render submit(amount)}
