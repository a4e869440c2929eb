// The copy of redink that a pack carries: the command, and the assets that `check` reads.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runtimeFolder } from '../../model/pack-name.ts';
import { bundleFolder, packageRoot, version } from '../../system/installation.ts';
import type { PackFiles } from './pack-files.ts';

const assets = [
  'build-id.txt',
  'c-compiler.js',
  'c-kit.json',
  'c-supervisor.json',
  'chai-kit.js',
  'java-harness.json',
  'jest-kit.js',
  'vitest-kit.js',
  'node-harness.js',
  'node-start-up.js',
  'supervisor.js',
  'python-harness.json',
  'result-page.css',
  'swc.wasm',
  'sweeper.js',
];
const copied = [
  'cli.js',
  'command.cjs',
  'THIRD-PARTY-LICENSES.txt',
  ...assets.map((name) => `assets/${name}`),
];

// Its syntax is old enough for any Node to get as far as the advice.
const launcher = `var version = process.versions.node.split('.').map(Number);
var command = process.argv[2];
if (version[0] < 20 || (version[0] === 20 && version[1] < 19)) {
  console.error('redink needs Node 20.19 or later, and this is ' + process.version + '. See https://nodejs.org/.');
  process.exit(2);
}
if (command === undefined || command === '--help') process.argv.splice(2, 1, 'check', '--help');
else if (command !== 'check' && command !== '--version') {
  console.error('redink: this copy came with an exercise, and has one command: node redink check');
  process.exit(2);
}
import('./cli.js');
`;

export function runtimeFiles(): PackFiles {
  const about = { name: 'redink', version, private: true, type: 'module', main: 'start.cjs' };
  const files: [string, string | Uint8Array][] = [
    ...copied.map((path): [string, Uint8Array] => [path, readFileSync(join(bundleFolder, path))]),
    ['LICENSE', readFileSync(join(packageRoot, 'LICENSE'))],
    ['package.json', `${JSON.stringify(about, null, 2)}\n`],
    ['start.cjs', launcher],
    // A TypeScript project may well ignore *.js.
    ['.gitignore', '!*\nreport.xml\n'],
    ['.gitattributes', '* -text linguist-vendored\n'],
  ];
  return new Map(files.map(([path, content]) => [`${runtimeFolder}/${path}`, content]));
}
