<script lang="ts">
  import Icon from '../common/Icon.svelte';
  import type { IconName } from '../common/icons.ts';

  interface Props {
    action: string;
    icon: IconName;
    label: string;
    onclick: () => void;
    disabled?: boolean;
  }

  const { action, icon, label, onclick, disabled }: Props = $props();
</script>

<button
  type="button"
  class="icon-button"
  data-action={action}
  aria-label={label}
  title={label}
  aria-disabled={disabled}
  {onclick}
>
  <Icon name={icon} />
</button>
