<script lang="ts" module>
  import type { IconName } from './Icon.svelte';

  export interface BarButton {
    /** Names its icon, and the message `table.bar.<name>`. */
    readonly name: IconName;
    readonly onclick: () => void;
    readonly pressed?: boolean;
    readonly disabled?: boolean;
    readonly count?: number;
  }
</script>

<script lang="ts">
  import { getPage } from './context.ts';
  import Icon from './Icon.svelte';

  const { buttons }: { buttons: readonly BarButton[] } = $props();
  const { t } = getPage();
</script>

<div class="table-bar" role="group" aria-label={t('table.bar.label')}>
  {#each buttons as { name, onclick, pressed, disabled, count } (name)}
    <button
      type="button"
      class="icon-button"
      data-bar={name}
      aria-pressed={pressed}
      aria-disabled={disabled}
      {onclick}
    >
      <span><Icon {name} />{count}</span>
      {t(`table.bar.${name}`)}
    </button>
  {/each}
</div>
