<!-- The dialog in which the reader ticks what they own. -->
<script lang="ts">
  import { flushSync, onMount } from 'svelte';
  import Dialog from '../../common/Dialog.svelte';
  import { makeTranslator } from '../../common/messages/translator.ts';
  import { matchBox, tickOf, type Box, type SelectorData } from './boxes.ts';
  import { pageList, withChoice } from './choice.ts';
  import SelectionNotice from './SelectionNotice.svelte';
  import SelectorBox from './SelectorBox.svelte';
  import { choose, selection } from './store.ts';
  import { afterTallying, countHidden } from './tallies.ts';

  const { data }: { data: SelectorData } = $props();

  const ownable = pageList('ownable');
  const alwaysOwned = pageList('always-owned');
  const t = $derived(makeTranslator(document.documentElement.lang, data.messages));
  const boxes = $derived(data.groups.flatMap((group) => group.boxes));

  let dialog: Dialog;
  let linkInput: HTMLInputElement;
  let query = $state('');
  /** By box, whether its components show. */
  let unfolded: Record<string, boolean> = $state({});
  let link = $state('');
  let copyResult: 'copied' | 'not-copied' | undefined = $state();
  let hiddenCount = $state(countHidden());

  /** A fixed box lists no components, so their names must not find it. */
  const match = (box: Box): ReturnType<typeof matchBox> =>
    matchBox(alwaysOwned.includes(box.id) ? { ...box, components: [] } : box, query);

  function filterBy(typed: string): void {
    query = typed;
    for (const box of boxes)
      unfolded[box.id] =
        match(box) === 'component' || tickOf(ownable, $selection.owned ?? [], box.id) === 'some';
  }

  function updateLink(): void {
    link = withChoice(location.href, selection.get().owned);
    copyResult = undefined;
  }

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      copyResult = 'copied';
    } catch {
      linkInput.focus();
      linkInput.select();
      copyResult = 'not-copied';
    }
  }

  onMount(() => {
    afterTallying(() => (hiddenCount = countHidden()));
    return selection.listen(updateLink);
  });

  export function open(): void {
    updateLink();
    filterBy('');
    flushSync();
    dialog.open();
  }
</script>

<Dialog id="selector" labelledBy="selector-title" bind:this={dialog}>
  <div class="selector-top">
    <!-- It comes first, so the dialog opens with the focus here and no keyboard over the list. -->
    <h2 id="selector-title" tabindex="-1">{t('selection.title')}</h2>
    <button type="button" class="button primary" data-close onclick={() => dialog.close()}>
      {t('selection.done')}
    </button>
    <div class="selector-row">
      <input
        id="selector-filter"
        type="search"
        autocomplete="off"
        aria-label={t('selection.filter')}
        placeholder={t('selection.filterShort')}
        bind:value={() => query, filterBy}
      />
      <button
        type="button"
        id="selector-all"
        class="button"
        onclick={() => choose(boxes.map(({ id }) => id))}
      >
        {t('selection.all')}
      </button>
      <button type="button" id="selector-none" class="button" onclick={() => choose([])}>
        {t('selection.none')}
      </button>
    </div>
  </div>
  <div class="selector-list">
    <SelectionNotice {t} origins={['link', 'other']} />
    {#each data.groups as group (group.id)}
      <fieldset>
        <legend class="label">{t(`selection.group.${group.id}`)}</legend>
        <ul>
          {#each group.boxes as box (box.id)}
            <SelectorBox
              {box}
              {ownable}
              {t}
              isFixed={alwaysOwned.includes(box.id)}
              hidden={match(box) === 'none'}
              bind:isUnfolded={unfolded[box.id]}
            />
          {/each}
        </ul>
      </fieldset>
    {/each}
    <p id="selector-no-match" role="status">
      {boxes.every((box) => match(box) === 'none')
        ? t('selection.live.no-match', { query: query.trim() })
        : ''}
    </p>
  </div>
  <div class="selector-bottom">
    <div role="status">
      <p class="selection-notice" data-when="unsaved">{t('selection.notice.unsaved')}</p>
    </div>
    <div class="selector-row">
      <p id="selector-status" role="status">
        {$selection.owned
          ? t('selection.live.page', { count: hiddenCount })
          : t('selection.live.tick')}
      </p>
      <button type="button" class="text-button" data-selection="forget">
        {t('selection.forget')}
      </button>
    </div>
    <div class="selector-row">
      <input
        id="selector-link"
        type="text"
        readonly
        aria-label={t('selection.link')}
        value={link}
        bind:this={linkInput}
        onfocus={() => linkInput.select()}
      />
      <button type="button" id="selector-copy" class="button" onclick={copyLink}>
        {t('selection.copy')}
      </button>
    </div>
    <p id="selector-copied" role="status">{copyResult && t(`selection.live.${copyResult}`)}</p>
  </div>
</Dialog>
