import { chmodSync } from 'node:fs';
import { expect, test } from 'vitest';
import { describeHealth, isReady } from '../../grader/cli/doctor/describe.ts';
import type { Health } from '../../grader/cli/doctor/examine.ts';
import { redink } from '../support/cli.ts';
import { folder } from '../support/folder.ts';
import { needProgram } from '../support/programs.ts';

test('tries both interpreters in the sandboxes', async (context) => {
  needProgram(context, 'bwrap');
  needProgram(context, 'python3');
  const { code, stdout } = await redink(['doctor']);
  expect(stdout).toContain(`✓ Node        ${process.versions.node}`);
  expect(stdout).toMatch(/✓ Python +3\.\d+/);
  expect(stdout).toMatch(process.getuid?.() === 0 ? '✓ user' : '✗ user');
  expect(stdout).toMatch(/✓ deno|✗ deno .* npm install /);
  expect(stdout).toContain('✓ none');
  expect(stdout).toContain('will use the bubblewrap sandbox');
  expect(code).toBe(0);
});

test('reports a Python that is not there, and still tries the rest', async () => {
  const { code, stdout } = await redink(['doctor', '--python', '/no/such/python']);
  expect(stdout).toMatch(/✗ Python .*\/no\/such\/python/);
  expect(stdout).toContain('✓ none');
  expect(code).toBe(1);
});

test('says why bubblewrap does not work', async () => {
  const path = folder({ bwrap: '#!/bin/sh\necho "--perms"; echo "no namespace" >&2; [ $# = 1 ]' });
  chmodSync(`${path}/bwrap`, 0o755);
  const { stdout } = await redink(['doctor'], { env: { PATH: `${path}:${process.env.PATH}` } });
  expect(stdout).toMatch(/✗ bubblewrap +no namespace/);
});

test('prints the Docker commands where there is no sandbox', () => {
  const needsLinux = { opens: false, problems: ['it needs Linux'], caveats: [] };
  const health: Health = {
    interpreters: [
      { name: 'Node', executable: '/opt/node', version: '22.1.0' },
      { name: 'Python', executable: '/opt/python3', version: '3.12.1' },
    ],
    compilers: [],
    sandboxes: [
      { name: 'bubblewrap', ...needsLinux },
      { name: 'user', ...needsLinux },
      { name: 'none', opens: true, problems: [], caveats: [] },
    ],
  };
  expect(describeHealth(health)).toMatch(/grade needs a sandbox[^]*docker build[^]*docker run/);
  expect(isReady(health)).toBe(false);
});
