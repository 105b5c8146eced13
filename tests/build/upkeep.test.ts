import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { scratchSite } from './scratch-site.ts';

const RULE = 'covid-19.test.death';

test(
  'a changed English rule is listed and flagged in each translation until it is marked',
  { timeout: 900_000 },
  async () => {
    const site = scratchSite({ BARBICAN_REPOSITORY: 'https://example.org/barbican.git' });
    const translations = (...args) =>
      spawnSync('npm', ['run', '-s', 'translations', '--', ...args], {
        env: { PATH: process.env.PATH, BARBICAN_CONTENT: site.content },
        encoding: 'utf8',
      });
    for (const language of ['fr', 'cs']) translations('--checked', language, 'all');
    expect(translations().stdout).toContain('Every translation has been looked at');

    site.edit('rules/covid-19/en.mdx', (text) =>
      text.replace('goes back in the box', 'returns to the box'),
    );
    expect(translations().stdout.match(/^\w\w {2}\S+/gm)).toEqual([`fr  ${RULE}`, `cs  ${RULE}`]);
    expect(translations('--checked', 'fr', `${RULE}s`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Did you mean "${RULE}"?`),
    });
    translations('--checked', 'fr', RULE);

    const { code, output, read } = await site.build();
    expect(code, output).toBe(0);
    const flags = (language) =>
      read(`${language}/rules/covid-19/index.html`).match(/class="outdated/g)?.length ?? 0;
    expect(['en', 'fr', 'cs'].map(flags)).toEqual([0, 0, 1]);
    const czech = read('cs/rules/covid-19/index.html');
    expect(czech).toContain(
      'href="https://example.org/barbican/edit/main/content/rules/covid-19/cs.mdx"',
    );
    expect(czech).toContain(`<time datetime="${new Date().toISOString().slice(0, 10)}"`);
  },
);
