<script lang="ts">
  import { getPage } from './context.ts';
  import type { Picks } from './saved-game.ts';

  const { picks, onchange }: { picks: Picks; onchange: (picks: Picks) => void } = $props();
  const { t } = getPage();
</script>

<fieldset>
  <legend class="label">{t('table.set-up.draws')}</legend>
  {#each ['tiles', 'cards'] as const as what (what)}
    <label class="table-tick">
      <input
        type="checkbox"
        checked={picks[what]}
        onchange={({ currentTarget }) => onchange({ ...picks, [what]: currentTarget.checked })}
      />
      {t(`table.set-up.pick-${what}`)}
    </label>
  {/each}
</fieldset>
