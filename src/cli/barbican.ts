#!/usr/bin/env node
/** The installed command. Each sub-command is a script that reads the arguments for itself. */

const COMMANDS = new Map<string, () => Promise<unknown>>([
  ['serve', () => import('./serve.ts')],
  ['replay', () => import('./replay.ts')],
]);

const USAGE = `Usage: barbican serve [--port NUMBER] [--host ADDRESS]
       barbican replay [--json] [--lang LANGUAGE] FILE...`;

const [name = '--help'] = process.argv.splice(2, 1);
const command = COMMANDS.get(name);
if (command) await command();
else if (['--help', '-h', 'help'].includes(name)) console.log(USAGE);
else {
  console.error(`There is no command "${name}".\n${USAGE}`);
  process.exitCode = 1;
}

export {};
