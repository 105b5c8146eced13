<script lang="ts">
  import { beatsOf, say, termLine } from '../../board/narration.ts';
  import type { Kit } from '../../play/game-assets.ts';
  import { tellBeats } from '../../play/sentences.ts';
  import { getPage } from './context.ts';
  import type { Appraisal, Verdict } from './feature-report.ts';
  import Meeple from './Meeple.svelte';
  import RuleLink from './RuleLink.svelte';

  const { kit, verdict }: { kit: Kit; verdict: Verdict } = $props();
  const { t } = getPage();
  const { holders, standings, now, atEnd, complete } = $derived(verdict);
</script>

{#snippet appraisal(name: string, { rule, prices }: Appraisal)}
  <div data-answer={name}>
    <h3 class="label">{t(`table.ask.${name}`)}</h3>
    {#each prices as { players, points, terms } (players.join())}
      <p><b>{t('table.ask.price', { players, points })}</b></p>
      <ul>
        {#each terms as term, index (index)}
          <li>
            {say(kit.t, termLine(term))}
            {#if term.rule !== rule}<RuleLink {kit} rule={term.rule} />{/if}
          </li>
        {/each}
      </ul>
    {/each}
    {#if prices.length > 0}<RuleLink {kit} {rule} />{/if}
    {#each name === 'at-end' ? beatsOf(verdict.besides) : [] as beat, index (index)}
      {const [told] = $derived(tellBeats(kit, [beat]))}
      <p><b>{told?.text}</b></p>
      <p>{told?.detail}</p>
      <RuleLink {kit} rule={beat.event.rule} />
    {/each}
  </div>
{/snippet}

<div class="table-answer">
  <div data-answer="who">
    <h3 class="label">{t('table.ask.who')}</h3>
    <p class="holders">
      <b>
        {t(holders.length > 0 ? 'table.ask.holders' : 'table.ask.nobody', { players: holders })}
      </b>
      {#each standings as { player, strength } (player)}
        <span role="img" aria-label={t('table.ask.strength', { player, strength })}>
          <Meeple {player} />{strength}
        </span>
      {/each}
    </p>
    <RuleLink {kit} rule={verdict.holdingRule} />
  </div>
  {#if now}{@render appraisal(complete ? 'complete' : 'now', now)}{/if}
  {#if atEnd}{@render appraisal('at-end', atEnd)}{/if}
  {#if !now || !atEnd}
    <p class="table-hint">
      {t(`table.ask.${now ? 'not-at-end' : atEnd ? 'only-at-end' : 'no-score'}`)}
    </p>
  {/if}
</div>
