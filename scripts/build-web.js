// Bundles the self-check page into dist/web/. It needs dist/assets/python-harness.json.
import { readFile } from 'node:fs/promises';
import { builtinModules, createRequire } from 'node:module';
import { build } from 'esbuild';
import { kits } from './build-kits.js';
import { writeLicences } from './licences.js';
import { readlineSync } from './readline-sync.js';

const web = 'grader/web';
const wasm = 'grader/languages/wasm';
const require = createRequire(import.meta.url);

const harness = JSON.parse(await readFile('dist/assets/python-harness.json', 'utf8'));
const modules = harness.modules.filter(
  ([name]) => !/start_up|running|supervisor|ending/.test(name),
);
for (const name of ['redink_lacks', 'redink_program', 'redink_recursion', 'redink_browser'])
  modules.push([name, await readFile(`${wasm}/workers/${name}.py`, 'utf8')]);

// The page has stand-ins for parts of these, and must know which parts it lacks.
const partial =
  /^(assert|buffer|console|crypto|events|fs|os|path|perf_hooks|process|readline|timers|url|util)\b/;
// Code asks for these to learn where it runs, and copes with their absence.
const optional = /^(_|default$|mainModule$|send$|stderr$)/;
const nodeModules = builtinModules.map((name) => [
  name,
  partial.test(name) ? Object.keys(require(name)).filter((key) => !optional.test(key)) : [],
]);

const common = {
  outdir: 'dist/web',
  entryNames: '[name]',
  bundle: true,
  // Students see the names of classes in messages and in what they print.
  minifyWhitespace: true,
  minifySyntax: true,
  legalComments: 'none',
  target: 'es2022',
  metafile: true,
  logLevel: 'warning',
};

const results = await Promise.all([
  // A classic script, since a page that is opened from disk may load no module.
  build({
    ...common,
    entryPoints: [`${web}/page/page.ts`, `${web}/page/styles/page.css`],
    format: 'iife',
    minify: true,
  }),
  build({
    ...common,
    entryPoints: [`${web}/checker/checker.ts`],
    format: 'esm',
    splitting: true,
    alias: {
      util: `./${wasm}/node-for-swc.ts`,
      'node:buffer': `./${wasm}/node-for-swc.ts`,
    },
  }),
  build({
    ...common,
    entryPoints: [`${wasm}/workers/python-worker.ts`, `${wasm}/workers/javascript-worker.ts`],
    plugins: [readlineSync],
    format: 'esm',
    alias: {
      'node:assert': 'assert',
      'node:buffer': 'buffer',
      'node:events': 'events',
      'node:path': 'path-browserify',
      'node:util': 'util',
    },
    define: {
      global: 'globalThis',
      'process.env.NODE_DEBUG': 'false',
      'process.env.NODE_ENV': '"production"',
      PYTHON_MODULES: JSON.stringify(JSON.stringify(modules)),
      NODE_MODULES: JSON.stringify(Object.fromEntries(nodeModules)),
    },
  }),
]);

const inputs = Object.assign({}, ...[...results, kits].map(({ metafile }) => metafile.inputs));
await writeLicences({ inputs }, 'dist/web/licences.txt');
