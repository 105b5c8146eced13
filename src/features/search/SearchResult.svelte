<script lang="ts">
  import type { Translate } from '../../common/messages/translator.ts';
  import { withSelection } from '../selection/links.ts';
  import { whoseSelection } from '../selection/store.ts';
  import type { Answer } from './finder.ts';
  import type { Result } from './rank.ts';

  const { result, answer, t }: { result: Result; answer: Answer; t: Translate } = $props();
  const { address, title, text, place, authority } = $derived(result.record);
</script>

{#snippet marked(plain: string)}
  {#each answer.mark(plain) as run, index (index)}
    {#if run.isMatch}<mark>{run.text}</mark>{:else}{run.text}{/if}
  {/each}
{/snippet}

<li>
  <a href={withSelection(address)}>
    <b>{@render marked(title)}</b>
    <span class="search-facts">
      <span>{place.join(' · ')}</span>
      {#if authority}
        <span class="authority" data-authority={authority.id}>{authority.name}</span>
      {/if}
      {#if !result.isOwned}<i>{t('search.live.unowned', { whose: whoseSelection() })}</i>{/if}
    </span>
    <span class="search-excerpt">{@render marked(text)}</span>
  </a>
</li>
