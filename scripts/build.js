// Bundles the command, the library and their assets into dist/.
import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildReview, reviewApart } from './build-review.js';
import { lazyPackages } from './lazy-packages.js';
import { writeLicences } from './licences.js';
import { readlineSync } from './readline-sync.js';
import { swcWasm } from './swc-wasm.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
// The types and the compiled exercises are made by later steps, which the tests do without.
for (const name of ['assets', 'chunks', 'review', 'web'])
  await rm(join('dist', name), { recursive: true, force: true });

await mkdir('dist/assets', { recursive: true });

const defineRequire =
  "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);";
const forNode = {
  plugins: [lazyPackages, swcWasm],
  external: ['vitest', 'bullmq', 'ioredis'],
  bundle: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  logLevel: 'warning',
};

// The library.
await build({
  ...forNode,
  entryPoints: ['grader/index.ts', 'grader/vitest.ts'],
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  splitting: true,
  // Bundled CommonJS packages still call require for Node's own modules.
  banner: { js: defineRequire },
});

// The command is one function in one script, as Node keeps no bytecode of ES modules.
const { metafile } = await build({
  ...forNode,
  plugins: [...forNode.plugins, reviewApart],
  metafile: true,
  entryPoints: ['grader/cli/main.ts'],
  outfile: 'dist/command.cjs',
  format: 'cjs',
  minifyWhitespace: true,
  lineLimit: 200,
  legalComments: 'none',
  supported: { 'dynamic-import': false },
  define: { 'import.meta.url': 'moduleUrl', 'import.meta.resolve': 'require.resolve' },
  banner: { js: "(function (require, moduleUrl, beforeWasm) {'use strict';" },
  footer: { js: '})' },
});
// start.ts reads it as Latin-1, which is ten times as quick. esbuild escapes all but patterns and tagged templates.
const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
const command = await readFile('dist/command.cjs', 'utf8');
await writeFile('dist/command.cjs', command.replace(/[\u0080-\uffff]/g, escaped));
// Importing one of Node's modules would load all of its parts, where require loads those in use.
await build({
  ...forNode,
  entryPoints: ['grader/cli/start.ts'],
  outfile: 'dist/cli.js',
  format: 'cjs',
  define: { 'import.meta.url': 'moduleUrl' },
  banner: { js: `${defineRequire} const moduleUrl = import.meta.url;` },
});

// Code that runs elsewhere (in a sandbox, on a page): x.asset.ts becomes dist/assets/x.js.
const sources = await readdir('grader', { recursive: true });
const assets = await build({
  plugins: [readlineSync],
  metafile: true,
  entryPoints: sources
    .filter((path) => /\.asset\.(ts|css)$/.test(path))
    .map((path) => ({ in: join('grader', path), out: basename(path).split('.')[0] })),
  outdir: 'dist/assets',
  bundle: true,
  minifyWhitespace: true,
  format: 'iife',
  target: 'es2022',
  external: ['node:*'],
  logLevel: 'warning',
});

const { kits } = await import('./build-kits.js');

// The Python harness.
const python = 'grader/languages/python';
const names = (await readdir(`${python}/harness`)).filter((name) => name.endsWith('.py')).sort();
const modules = await Promise.all(
  names.map(async (name) => [
    basename(name, '.py'),
    await readFile(`${python}/harness/${name}`, 'utf8'),
  ]),
);
const probe = await readFile(`${python}/probe.py`, 'utf8');
await writeFile('dist/assets/python-harness.json', JSON.stringify({ probe, modules }));

// Sources that are compiled where they are used, so that a build needs no compiler.
for (const [asset, folder, pattern] of [
  ['c-kit', 'grader/languages/c/kit', /\.[ch]$/],
  ['c-supervisor', 'grader/languages/c/supervisor', /\.[ch]$/],
  ['java-harness', 'grader/languages/java/harness', /\.java$/],
]) {
  const paths = (await readdir(folder, { recursive: true })).filter((name) => pattern.test(name));
  const texts = await Promise.all(
    paths
      .sort()
      .map(async (name) => [
        name.replaceAll('\\', '/'),
        await readFile(join(folder, name), 'utf8'),
      ]),
  );
  await writeFile(`dist/assets/${asset}.json`, JSON.stringify(Object.fromEntries(texts)));
}

await Promise.all([import('./build-web.js'), buildReview(forNode)]);
await writeLicences(
  { inputs: { ...metafile.inputs, ...assets.metafile.inputs, ...kits.metafile.inputs } },
  'dist/THIRD-PARTY-LICENSES.txt',
);

// Results are reused only by the build that made them.
const hash = createHash('sha256');
for (const path of (await readdir('dist', { recursive: true })).sort()) {
  if (/^(?!compiled).*\.(c?js|json|wasm)$/.test(path))
    hash.update(await readFile(join('dist', path)));
}
await writeFile('dist/assets/build-id.txt', hash.digest('hex').slice(0, 16));
