import { afterAll, it } from 'vitest';
import { openMachine, type Machine } from '../../grader/languages/machine.ts';
import { Lacking } from '../../grader/runner/lacking.ts';
import { compare, corpus } from '../programs/corpus.ts';
import { needSandbox } from '../support/sandbox.ts';

let machine: Promise<Machine> | undefined;
afterAll(async () => (await machine)?.close());

/** A program runs inside the harness here. docs/sandbox.md names these differences. */
const differing = [
  ...['reconfigures.py', 'bytes-out.py', 'closes-stdout.py', 'hard-exit.py', 'who-am-i.py'],
  ...['timer-objects.js', 'own-push.js', 'typed-by-package.js', 'missing-module.js'],
  ...['named-imports.mjs', 'never-settles.mjs'],
];
const samples = ['python', 'javascript', 'typescript'].flatMap(corpus);

it.for(samples.filter(({ name }) => !differing.includes(name)))(
  '$name ends as under its own interpreter, or is not graded',
  async (sample, context) => {
    await needSandbox(context, 'deno');
    await compare(sample, await (machine ??= openMachine({ sandbox: 'deno' }))).catch((error) => {
      if (!(error instanceof Lacking)) throw error;
    });
  },
);
