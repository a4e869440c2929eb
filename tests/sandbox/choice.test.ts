import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isolationAdvice } from '../../grader/sandbox/advice.ts';
import { needProgram } from '../support/programs.ts';
import { openFolder, ordinaryBubblewrap, rootBubblewrap, useDriver } from './setups.ts';

const { run } = useDriver();

function withBubblewrap(script: string) {
  const path = openFolder({ bwrap: `#!/bin/sh\n${script}` });
  chmodSync(`${path}/bwrap`, 0o755);
  return { PATH: `${path}:${process.env.PATH}` };
}

const withoutNamespaces = () =>
  withBubblewrap(`[ "$1" = --help ] && echo --perms && exit
    echo 'bwrap: No permissions to create new namespace' >&2; exit 1`);

test('auto takes the best that works', async (context) => {
  const auto = { mode: 'auto', sh: 'true' } as const;
  const graderEnv = withoutNamespaces();
  expect((await run(context, ordinaryBubblewrap, auto)).name).toBe('bubblewrap');
  expect((await run(context, ordinaryBubblewrap, { ...auto, graderEnv })).name).toBe('none');
  expect((await run(context, rootBubblewrap, { ...auto, graderEnv })).name).toBe('user');
});

test('a mode that was asked for says why it does not work, and what would', async (context) => {
  const graderEnv = withoutNamespaces();
  await expect(run(context, ordinaryBubblewrap, { sh: 'true', graderEnv })).rejects.toThrow(
    /InputError: The bubblewrap sandbox does not work here: bwrap: No permissions[^]*docker run/,
  );
  await expect(run(context, ordinaryBubblewrap, { sh: 'true', mode: 'user' })).rejects.toThrow(
    'only root can run code as another user',
  );
});

test('a bubblewrap without --size still has its disk limit watched', async (context) => {
  const real = needProgram(context, 'bwrap');
  // The settings come on descriptor 5, and are passed on as arguments.
  const graderEnv =
    withBubblewrap(`[ "$1" = --help ] && { ${real} --help | grep -v -e --size; exit; }
    settings=$(tr '\\0' ' ' <&5); shift 2
    case "$settings" in *--size*) exit 1;; esac
    exec ${real} $settings "$@" 5<&-`);
  const sh = 'for f in a b c; do head -c 2000000 /dev/zero > $f; done; echo ready; sleep 60';
  const { usage } = await run(context, ordinaryBubblewrap, { sh, graderEnv, until: 'exceeded' });
  expect(usage?.exceeded).toBe('disk-limit');
});

test('the advice fits the system', () => {
  expect(isolationAdvice('linux')).toContain('apt install bubblewrap');
  expect(isolationAdvice('darwin')).not.toContain('apt install');
  expect(isolationAdvice('darwin')).toMatch(/docker build -t redink .+\n +docker run /);
  expect(isolationAdvice('win32')).toContain('PowerShell');
});
