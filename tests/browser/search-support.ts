import { expect } from './support.ts';

export const results = (page) => page.locator('.search ol a');

/** Types into the open search box, and gives the anchors of the results in order. */
export async function anchorsFor(page, query) {
  const [box, panel] = [page.locator('.search input'), page.locator('.search')];
  await box.fill('');
  await expect(panel).toHaveAttribute('data-state', 'empty');
  await box.fill(query);
  await expect(panel).toHaveAttribute('data-state', /found|nothing/);
  return results(page).evaluateAll((links) => links.map((link) => link.hash.slice(1)));
}
