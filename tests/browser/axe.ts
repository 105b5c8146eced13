import { readFileSync } from 'node:fs';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const ALL_RULES = { type: 'tag', values: [...WCAG_22_AA, 'best-practice'] };
const COLOUR_RULES = { type: 'rule', values: ['color-contrast', 'link-in-text-block'] };

// Loading axe anew for each run, and describing every element that passes, as its Playwright
// wrapper does, would make a run several times as long.
async function run(page, runOnly, selector) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  return page.evaluate(
    async ([runOnly, selector]) => {
      const options = { runOnly, resultTypes: ['violations'] };
      const { violations } = await window.axe.run(selector ?? document, options);
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
      );
    },
    [runOnly, selector],
  );
}

/** What axe finds wrong with the page, or with the part of it that `selector` names. */
export const violations = (page, selector?: string) => run(page, ALL_RULES, selector);

/** Likewise, by the only rules whose outcome a change of theme can alter. */
export const colourViolations = (page, selector?: string) => run(page, COLOUR_RULES, selector);
