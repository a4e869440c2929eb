// Bundles `redink review` into dist/review/: the server, its thread, and the page.
import { cp } from 'node:fs/promises';
import { build } from 'esbuild';
import { lazyPackages } from './lazy-packages.js';
import { writeLicences } from './licences.js';

const review = 'grader/review';
const pdfjs = 'node_modules/pdfjs-dist';

/** Leaves the server out of the command's bundle, which every check loads and every pack carries. */
export const reviewApart = {
  name: 'review-apart',
  setup(build) {
    build.onResolve({ filter: /^\.\/review\/run\.ts$/ }, () => ({
      path: './review/run.cjs',
      external: true,
    }));
  },
};

export async function buildReview(forNode) {
  const results = await Promise.all([
    build({
      ...forNode,
      // The stand-ins for slow packages lack what the grammars use.
      plugins: forNode.plugins.filter((plugin) => plugin !== lazyPackages),
      entryPoints: {
        run: 'grader/cli/review/run.ts',
        publisher: `${review}/folder/publisher-thread.ts`,
      },
      outdir: 'dist/review',
      outExtension: { '.js': '.cjs' },
      format: 'cjs',
      metafile: true,
      define: { 'import.meta.url': 'moduleUrl' },
      banner: {
        js: "'use strict'; const moduleUrl = require('node:url').pathToFileURL(__filename).href;",
      },
    }),
    build({
      entryPoints: [
        `${review}/browser/page.ts`,
        `${review}/browser/word-worker.ts`,
        `${review}/styles/page.css`,
      ],
      outdir: 'dist/review/page',
      entryNames: '[name]',
      bundle: true,
      splitting: true,
      minify: true,
      format: 'esm',
      target: 'es2022',
      metafile: true,
      logLevel: 'warning',
    }),
  ]);
  // pdf.js fetches these as a document needs them.
  await cp(`${pdfjs}/legacy/build/pdf.worker.min.mjs`, 'dist/review/page/pdf-worker.js');
  for (const name of ['cmaps', 'iccs', 'standard_fonts', 'wasm'])
    await cp(`${pdfjs}/${name}`, `dist/review/page/${name}`, { recursive: true });

  const inputs = Object.assign({}, ...results.map(({ metafile }) => metafile.inputs));
  await writeLicences({ inputs }, 'dist/review/licences.txt');
}
