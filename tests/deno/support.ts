import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { denoVersion, findDeno } from '../../grader/sandbox/deno/binary.ts';
import { asLaptop } from '../queue/support.ts';
import { folder } from '../support/folder.ts';

/** The environment of a Mac that has Deno, and no Python. `script` may change Deno's arguments. */
export function asMac(script = '') {
  const place = `redink/node_modules/@deno/darwin-${process.arch}`;
  const data = folder({
    [`${place}/package.json`]: JSON.stringify({ version: denoVersion }),
    [`${place}/deno`]: `#!/bin/bash\n${script}\nexec '${findDeno()}' "$@"\n`,
  });
  chmodSync(join(data, place, 'deno'), 0o755);
  return { ...asLaptop, XDG_DATA_HOME: data, PATH: data };
}

/** An exercise with one check, in which `f()` must give 1. */
export function exerciseOf(settings = '', example = '>>> f()\\n1') {
  return `${settings}\nchecks:\n  - { id: one, kind: transcript, examples: "${example}" }\n`;
}
