<script lang="ts">
  import Icon from './Icon.svelte';
  import type { IconName } from './icons.ts';

  interface Props {
    icon: IconName;
    label: string;
    onclick: () => void;
    disabled?: boolean;
  }

  const { icon, label, onclick, disabled }: Props = $props();
</script>

<button
  type="button"
  class="icon-button"
  aria-label={label}
  title={label}
  aria-disabled={disabled}
  {onclick}
>
  <Icon name={icon} />
</button>
