import { test } from 'playwright/test';
import { report } from './figures.ts';

test('the heaviest case of each byte budget', async () => {
  // Imported here, so that running another benchmark does not read the whole site first.
  const { BUDGETS, weigh } = await import('../site/budgets.ts');
  for (const budget of BUDGETS) {
    const [{ where, kilobytes }] = weigh(budget);
    report(budget.what, `${kilobytes.toFixed(1)} kB, at ${where}`, `${budget.kilobytes} kB`);
  }
});
