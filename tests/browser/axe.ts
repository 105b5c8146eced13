import AxeBuilder from '@axe-core/playwright';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const ALL_RULES = { type: 'tag', values: [...WCAG_22_AA, 'best-practice'] };
const COLOUR_RULES = { type: 'rule', values: ['color-contrast', 'link-in-text-block'] };

async function run(page, runOnly, selector) {
  // Describing each element that passes, and finishing in a second page (which only frames from
  // other hosts need), would make a run three times as long.
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ runOnly, resultTypes: ['violations'] });
  const { violations } = await (selector ? axe.include(selector) : axe).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}

/** What axe finds wrong with the page, or with the part of it that `selector` names. */
export const violations = (page, selector?: string) => run(page, ALL_RULES, selector);

/** Likewise, by the only rules whose outcome a change of theme can alter. */
export const colourViolations = (page, selector?: string) => run(page, COLOUR_RULES, selector);
