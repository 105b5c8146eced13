<script lang="ts">
  import Icon from '../../common/Icon.svelte';
  import SentenceList from '../../play/SentenceList.svelte';
  import { getPage } from './context.ts';
  import { reportOnCorrection } from './correction-report.ts';
  import type { OpenGame } from './open-game.svelte.ts';
  import Sheet from './Sheet.svelte';

  const { open, ondone }: { open: OpenGame; ondone: () => void } = $props();
  const { t } = getPage();
  const { assets, session, correction } = $derived(open);
  const report = $derived(correction && reportOnCorrection(assets, t, session, correction));
  let isOpen = $state(false);

  function end(how: 'takeCorrectionBack' | 'closeCorrection'): void {
    open[how]();
    ondone();
  }
</script>

{#snippet takeBack()}
  <button type="button" class="button" onclick={() => end('takeCorrectionBack')}>
    {t('table.correction.take-back')}
  </button>
{/snippet}

{#if report}
  <div class={['table-correction', { loss: report.hasLoss }]}>
    <button type="button" class="report" aria-haspopup="dialog" onclick={() => (isOpen = true)}>
      <span aria-live="polite">{report.sentences.map(({ text }) => text).join(' ')}</span>
      <Icon name="next" />
    </button>
    {@render takeBack()}
  </div>
  {#if isOpen}
    <Sheet title={t('table.correction.title')} onclose={() => (isOpen = false)}>
      <SentenceList sentences={report.sentences} />
      <div class="table-choice">
        {@render takeBack()}
        <button type="button" class="button" onclick={() => end('closeCorrection')}>
          {t(`table.correction.${correction?.waiting.length ? 'give-up' : 'accept'}`)}
        </button>
      </div>
    </Sheet>
  {/if}
{/if}
