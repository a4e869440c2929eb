import { tmpdir } from 'node:os';
import { launch } from './launch.ts';
import type { OpenMode } from './mode.ts';
import { makeScratch } from './scratch.ts';

/** Without these, programs on Windows find neither system libraries nor random numbers. */
const windowsVariables = ['SystemRoot', 'SystemDrive', 'windir', 'ComSpec', 'PATHEXT'];

/** No isolation: only a fresh folder and a cleared environment. */
export const openNone: OpenMode = (_options, cleanup) =>
  Promise.resolve({
    start(spec) {
      const { work, temporary, remove } = makeScratch(tmpdir(), cleanup);
      const plan = {
        argv: [spec.command, ...spec.args],
        env: { ...spec.env, ...systemEnvironment(work, temporary) },
        cwd: work,
        release: remove,
      };
      return Promise.resolve(launch(plan, spec, cleanup));
    },
  });

export function systemEnvironment(home: string, temporary: string): Record<string, string> {
  const env: Record<string, string> = { HOME: home, TMPDIR: temporary };
  if (process.platform !== 'win32') return { ...env, PATH: '/usr/local/bin:/usr/bin:/bin' };
  // conda's Python finds its libraries through PATH.
  for (const name of [...windowsVariables, 'PATH']) {
    const value = process.env[name];
    if (value !== undefined) env[name] = value;
  }
  return { ...env, USERPROFILE: home, TEMP: temporary, TMP: temporary };
}
