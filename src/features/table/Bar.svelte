<script lang="ts" module>
  const ICONS = {
    tables: 'menu',
    undo: 'undo',
    redo: 'redo',
    ask: 'scales',
    log: 'outline',
    result: 'tally',
    tiles: 'tiles',
    more: 'share',
    try: 'start',
    edit: 'quill',
  } as const;

  export interface BarButton {
    readonly name: keyof typeof ICONS;
    readonly onclick: () => void;
    readonly pressed?: boolean;
    readonly disabled?: boolean;
    readonly count?: number;
  }
</script>

<script lang="ts">
  import Icon from '../../common/Icon.svelte';
  import { getPage } from './context.ts';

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
      <span><Icon name={ICONS[name]} />{count}</span>
      {t(`table.bar.${name}`)}
    </button>
  {/each}
</div>
