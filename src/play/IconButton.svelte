<script lang="ts">
  import { ICONS } from './icons.ts';

  interface Props {
    icon: keyof typeof ICONS;
    label: string;
    onclick: () => void;
    expanded?: boolean;
    disabled?: boolean;
  }

  const { icon, label, onclick, expanded, disabled }: Props = $props();
</script>

<button
  type="button"
  class="button play-icon"
  data-action={icon}
  aria-label={label}
  title={label}
  aria-expanded={expanded}
  aria-disabled={disabled}
  {onclick}
>
  <svg class="line-icon" viewBox="0 0 24 24" aria-hidden="true"><path d={ICONS[icon]} /></svg>
</button>
