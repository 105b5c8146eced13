<script lang="ts" module>
  import type { IconName } from '../common/icons.ts';

  export interface BarAction {
    /** Its `data-bar`. */
    readonly name: string;
    readonly icon: IconName;
    readonly label: string;
    /** The icon says it all, and the label is only spoken. */
    readonly isBare?: boolean;
    readonly onclick?: () => void;
    /** Makes it a link. */
    readonly href?: string;
    readonly pressed?: boolean;
    readonly disabled?: boolean;
  }
</script>

<script lang="ts">
  import Icon from '../common/Icon.svelte';

  const { name, icon, label, isBare, onclick, href, pressed, disabled }: BarAction = $props();
</script>

{#snippet face()}
  <Icon name={icon} />
  <span class={{ 'visually-hidden': isBare }}>{label}</span>
{/snippet}

{#if href}
  <a class="icon-button" data-bar={name} {href} title={label}>{@render face()}</a>
{:else}
  <button
    type="button"
    class={['icon-button', { bare: isBare }]}
    data-bar={name}
    title={isBare ? label : undefined}
    aria-pressed={pressed}
    aria-disabled={disabled}
    {onclick}
  >
    {@render face()}
  </button>
{/if}
