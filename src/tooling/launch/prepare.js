// @ts-check
// npm runs `prepare` to make a package, from a checkout or a git address, and also after it has
// installed the checkout's own dependencies. Only the first needs a build.
import { realpathSync } from 'node:fs';

const { npm_command: command = '', INIT_CWD: calledFrom = '.' } = process.env;
const isOwnInstall =
  !['pack', 'publish'].includes(command) && realpathSync(calledFrom).startsWith(realpathSync('.'));

if (!isOwnInstall) {
  process.argv.splice(2, Infinity, 'package');
  await import('./main.js');
}
