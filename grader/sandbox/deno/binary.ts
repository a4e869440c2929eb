// Deno comes from its makers' npm packages, of which each holds the program for one system.
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findPackage } from '../../system/installation.ts';
import { shellWord } from '../../text/shell.ts';

/** What needs no permission differs by version, so no other will do. package.json names it too. */
export const denoVersion = '2.9.6';

function packageName(): string {
  const { platform, arch } = process;
  return `@deno/${platform}-${arch}${platform === 'linux' ? '-glibc' : ''}`;
}

/** Outside redink's own folder, so that one command serves however redink was installed. */
function ownFolder(): string {
  return join(process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share'), 'redink');
}

export function denoInstallCommand(): string {
  return `npm install --prefix ${shellWord(ownFolder(), process.platform)} ${packageName()}@${denoVersion}`;
}

export function findDeno(): string | undefined {
  const folder = findPackage(packageName(), denoVersion, [ownFolder()]);
  return folder && join(folder, process.platform === 'win32' ? 'deno.exe' : 'deno');
}
