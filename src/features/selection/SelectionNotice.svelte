<!-- Says that the selection in force is not the reader's stored one. Styles show the part that
applies, from the first paint, and the page's script answers the buttons. -->
<script lang="ts">
  import type { Translate } from '../../common/messages/translator.ts';
  import type { Origin } from './choice.ts';

  interface Props {
    t: Translate;
    /** The origins of a selection for which it shows. */
    origins?: readonly Exclude<Origin, 'own'>[];
  }

  const { t, origins = ['link', 'other', 'unsaved'] }: Props = $props();
</script>

<div class="selection-notice no-print" data-when={origins.join(' ')}>
  {#each origins as origin (origin)}
    <p data-when={origin}>{t(`selection.notice.${origin}`)}</p>
  {/each}
  <div data-when="link other">
    <button type="button" class="button" data-selection="keep">{t('selection.notice.keep')}</button>
    <button type="button" class="button" data-selection="leave">
      <span data-when="link">{t('selection.notice.leave')}</span>
      <span data-when="other">{t('selection.notice.back')}</span>
    </button>
  </div>
</div>
