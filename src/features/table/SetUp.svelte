<script lang="ts">
  import Icon from '../../common/Icon.svelte';
  import { includes } from '../../common/needs.ts';
  import { COLOURS, type Colour } from '../../engine/state.ts';
  import { RECORD_VERSION } from '../../records/record.ts';
  import { selection } from '../selection/store.ts';
  import { getPage } from './context.ts';
  import Meeple from './Meeple.svelte';
  import PickSwitches from './PickSwitches.svelte';
  import type { Picks } from './saved-game.ts';
  import type { Table } from './table.svelte.ts';

  const { table }: { table: Table } = $props();
  const { t, expansions: boxes } = getPage();

  let purpose: 'game' | 'corner' = $state('game');
  let players: readonly Colour[] = $state.raw(COLOURS.slice(0, 2));
  let expansions: readonly string[] = $derived(
    boxes.map(({ id }) => id).filter((id) => includes($selection.owned ?? [], id)),
  );
  let variants: readonly string[] = $state.raw([]);
  let picks: Picks = $state.raw({ tiles: false, cards: false });

  const chosen = $derived(boxes.filter(({ id }) => expansions.includes(id)));
  const offered = $derived(purpose === 'game' ? chosen.flatMap((box) => box.variants) : []);
  const tooFew = $derived(players.length < 2);

  function toggled<T>(list: readonly T[], item: T): T[] {
    return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
  }

  function onsubmit(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    if (tooFew) return event.currentTarget.querySelector<HTMLElement>('[name=player]')?.focus();
    const isPosition = purpose === 'corner';
    const record = {
      version: RECORD_VERSION,
      players,
      expansions: chosen.map(({ id }) => id),
      variants: offered.map(({ id }) => id).filter((id) => variants.includes(id)),
      seed: isPosition ? undefined : crypto.getRandomValues(new Uint32Array(1))[0],
      moves: [],
    } as const;
    void table.go(() =>
      table.start(record, isPosition ? { tiles: true, cards: true } : picks, isPosition),
    );
  }
</script>

<form class="table-set-up" aria-labelledby="set-up-title" {onsubmit}>
  <h2 id="set-up-title">{t('table.set-up.title')}</h2>
  <fieldset class="purposes">
    <legend class="visually-hidden">{t('table.set-up.purpose')}</legend>
    {#each ['game', 'corner'] as const as each (each)}
      <label class="table-card">
        <input type="radio" name="purpose" value={each} bind:group={purpose} />
        <b><Icon name={each === 'game' ? 'tiles' : 'scales'} />{t(`table.set-up.${each}`)}</b>
        <small>{t(`table.set-up.${each}-hint`)}</small>
      </label>
    {/each}
  </fieldset>

  <fieldset aria-describedby="players-hint">
    <legend class="label">{t('table.set-up.players')}</legend>
    <div class="seats">
      {#each COLOURS as player (player)}
        {const seat = $derived(players.indexOf(player) + 1)}
        <label class="table-card">
          <input
            type="checkbox"
            name="player"
            checked={seat > 0}
            onchange={() => (players = toggled(players, player))}
          />
          <Meeple {player} />
          {t(`colour.${player}.name`)}
          {#if seat}<span class="seat">{seat}</span>{/if}
        </label>
      {/each}
    </div>
    <p id="players-hint" class={['table-hint', { bad: tooFew }]} aria-live="polite">
      {t(tooFew ? 'table.set-up.too-few' : 'table.set-up.players-hint')}
    </p>
  </fieldset>

  <fieldset>
    <legend class="label">{t('table.set-up.expansions')}</legend>
    <div class="boxes">
      {#each boxes as { id, name } (id)}
        <label class="table-tick">
          <input
            type="checkbox"
            value={id}
            checked={expansions.includes(id)}
            onchange={() => (expansions = toggled(expansions, id))}
          />
          {name}
        </label>
      {/each}
    </div>
  </fieldset>

  {#if offered.length > 0}
    <fieldset>
      <legend class="label">{t('table.set-up.variants')}</legend>
      {#each offered as { id, name } (id)}
        <label class="table-tick">
          <input
            type="checkbox"
            value={id}
            checked={variants.includes(id)}
            onchange={() => (variants = toggled(variants, id))}
          />
          {name}
        </label>
      {/each}
    </fieldset>
  {/if}
  {#if purpose === 'game'}<PickSwitches {picks} onchange={(changed) => (picks = changed)} />{/if}

  <button class="button primary" disabled={table.busy}>{t(`table.set-up.start-${purpose}`)}</button>
</form>
