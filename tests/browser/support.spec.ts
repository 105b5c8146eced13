import { violations } from './axe.ts';
import { CI, expect, hydrated, test } from './support.ts';

async function show(page, body: string) {
  await page.route('**/sample', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto('/sample');
}

const policy = `<meta http-equiv="Content-Security-Policy" content="script-src 'unsafe-inline'; style-src 'none'">`;
const misdeeds = [
  ['an uncaught error', '<script>throw new Error("oops")</script>', 'Uncaught error: oops'],
  ['a rejected promise', '<script>Promise.reject(new Error("no"))</script>', 'Uncaught error: no'],
  ['a blocked style', `${policy}<p style="color: red">`, 'Policy violation'],
  ['a caught violation', `${policy}<script>try { eval("1") } catch {}</script>`, 'blocked eval'],
  // Our own server, under a name that is not the site's.
  ['another host', '<img src="http://localhost:PORT/a.png">', 'Another host: http://localhost'],
];

for (const [name, html, report] of misdeeds) {
  test(`the watch notices ${name}`, async ({ page, site, faults }) => {
    await show(page, html.replace('PORT', String(site.port)));
    await expect.poll(() => faults.join()).toContain(report);
    await page.close();
    faults.length = 0;
  });
}

test('the watch covers a context that a test opens', async ({ browser, faults }) => {
  const context = await browser.newContext();
  await show(await context.newPage(), '<script>throw new Error("oops")</script>');
  await expect.poll(() => faults).toEqual(['Uncaught error: oops']);
  await context.close();
  faults.length = 0;
});

test('a fault fails the test, so this one is expected to fail', ({ faults }) => {
  test.fail();
  faults.push('Uncaught error: oops');
});

test('axe reports a fault, in the part of the page that it is given', async ({ page }) => {
  await show(page, '<p><img src="data:,"></p><div><button></button></div>');
  expect(await violations(page, 'p')).toEqual([expect.stringMatching(/^image-alt at img/)]);
});

for (const target of ['section', 'astro-island', 'button']) {
  test(
    `hydrated() waits for an island below the fold, given its ${target}`,
    CI,
    async ({ page }) => {
      await show(
        page,
        `<section style="margin-top: 300vh">
        <astro-island ssr style="display: contents"><button>Next</button></astro-island>
      </section>
      <script>
        const button = document.querySelector('button');
        new IntersectionObserver(([entry]) => {
          if (entry.isIntersecting) setTimeout(() => button.parentNode.removeAttribute('ssr'), 200);
        }).observe(button);
      </script>`,
      );
      await hydrated(page.locator(target));
      expect(await page.locator('astro-island').getAttribute('ssr')).toBeNull();
    },
  );
}
