<script lang="ts">
  import { getPage } from './context.ts';
  import type { OpenGame } from './open-game.svelte.ts';

  const { open, onplay }: { open: OpenGame; onplay: () => void } = $props();
  const { t } = getPage();
  const isUndone = $derived(open.shown.cursor > open.session.cursor);

  function leave(how: 'backToGame' | 'playFromPast'): void {
    open[how]();
    onplay();
  }
</script>

<p class="table-past" role="status">{t(`table.past.${isUndone ? 'undone' : 'looking'}`)}</p>
<div class="table-choice">
  <button type="button" class="button" onclick={() => leave('playFromPast')}>
    {t(`table.past.${isUndone ? 'redo' : 'correct'}`)}
  </button>
  <button type="button" class="button primary" onclick={() => leave('backToGame')}>
    {t('table.past.back')}
  </button>
</div>
