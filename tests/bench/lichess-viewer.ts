/** The yardstick for a tap: lichess's game viewer, on a page of its own. */
import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { startServer } from '../../src/cli/server.ts';

// Fetched on demand, like Lighthouse, since nothing else needs it.
const [NAME, VERSION] = ['@lichess-org/pgn-viewer', '2.5.9'];
const FOLDER = resolve(import.meta.dirname, `../../.cache/pgn-viewer-${VERSION}`);

// Morphy against the Duke of Brunswick and Count Isouard, Paris, 1858.
const GAME =
  'e4 e5 Nf3 d6 d4 Bg4 dxe5 Bxf3 Qxf3 dxe5 Bc4 Nf6 Qb3 Qe7 Nc3 c6 Bg5 b5 Nxb5 cxb5 Bxb5+ Nbd7 O-O-O Rd8 Rxd7 Rxd7 Rd1 Qe6 Bxd7+ Nxd7 Qb8+ Nxb8 Rd8#';

const PAGE = `<!doctype html>
<meta name="viewport" content="width=device-width">
<link rel="stylesheet" href="lichess-pgn-viewer.css">
<div id="game"></div>
<script type="module">
  import start from './lichess-pgn-viewer.min.js';
  window.viewer = start(document.querySelector('#game'), { pgn: '${GAME}' });
</script>`;

/** Opens the viewer in `page`. `step` taps for its next move, and starts again after the last. */
export async function openLichessViewer(page) {
  const dir = join(FOLDER, 'node_modules', NAME, 'dist');
  if (!existsSync(dir))
    execFileSync('npm', [
      'install',
      `--prefix=${FOLDER}`,
      '--no-save',
      '--ignore-scripts',
      `${NAME}@${VERSION}`,
    ]);
  writeFileSync(join(dir, 'index.html'), PAGE);
  const server = await startServer({ dir });
  await page.goto(server.url).finally(() => server.close());
  const next = page.locator('.lpv__controls__goto--next');
  await next.waitFor();
  return {
    async step() {
      await page.evaluate(() => window.viewer.canGoTo('next') || window.viewer.goTo('first'));
      await next.click();
    },
  };
}
