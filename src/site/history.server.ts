import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { SETTINGS } from '../common/settings.server.ts';

const dates = new Map<string, Date>();

function git(...args: string[]): string {
  try {
    return execFileSync('git', args, {
      cwd: SETTINGS.content,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  } catch {
    return '';
  }
}

function lastSaved(path: string): number {
  const own = statSync(path);
  if (!own.isDirectory()) return own.mtimeMs;
  return Math.max(0, ...readdirSync(path).map((name) => lastSaved(join(path, name))));
}

/** When a file or folder of the content last changed: by its commits, or else by its files' dates. */
export function lastChange(path: string): Date {
  if (import.meta.env.DEV) dates.clear();
  if (!dates.has(path)) {
    const committed = git('status', '--porcelain', '--', path)
      ? ''
      : git('log', '-1', '--format=%cI', '--', path);
    dates.set(path, new Date(committed || lastSaved(join(SETTINGS.content, path))));
  }
  return dates.get(path) as Date;
}

export function editAddress(file: string): string | undefined {
  const { repository, branch } = SETTINGS;
  return repository && `${repository.replace(/(\.git)?\/*$/, '')}/edit/${branch}/content/${file}`;
}
