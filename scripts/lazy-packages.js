/** Latin letters, box drawing and the marks of a report. */
export const oneCellEach = /^[ -~\u00a1-\u00ac\u00ae-\u024f\u2500-\u259f✓✗…]*$/;

// These packages spend tens of milliseconds as they are imported, and most runs never need them.
const standIns = {
  'string-width': `
    export default (text, options) => {
      const plain = text.replace(/\\x1b\\[[\\d;]*m/g, '');
      return ${oneCellEach}.test(plain) ? plain.length : require('string-width').default(text, options);
    };`,
  fflate: `
    ${['strFromU8', 'strToU8', 'unzipSync', 'zipSync'].map((name) => `export const ${name} = (...args) => require('fflate').${name}(...args);`).join('\n')}
    ${['Zip', 'ZipDeflate'].map((name) => `export function ${name}(...args) { return new (require('fflate').${name})(...args); }`).join('\n')}`,
  '@lezer/python': `
    export const parser = { parse: (...args) => require('@lezer/python').parser.parse(...args) };`,
  '@lezer/cpp': `
    export const parser = { parse: (...args) => require('@lezer/cpp').parser.parse(...args) };`,
  '@lezer/java': `
    export const parser = { parse: (...args) => require('@lezer/java').parser.parse(...args) };`,
  '@lezer/javascript': `
    export const parser = { configure: (options) => require('@lezer/javascript').parser.configure(options) };`,
};

/** An esbuild plugin: a bundled module that is only required is run at its first use. */
export const lazyPackages = {
  name: 'lazy-packages',
  setup(build) {
    build.onResolve(
      { filter: /^(string-width|fflate|@lezer\/(python|javascript|java|cpp))$/ },
      ({ path, namespace }) => (namespace === 'lazy' ? undefined : { path, namespace: 'lazy' }),
    );
    build.onLoad({ filter: /./, namespace: 'lazy' }, ({ path }) => ({
      contents: standIns[path],
      resolveDir: process.cwd(),
    }));
  },
};
