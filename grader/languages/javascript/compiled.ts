// What the grader hands to the JavaScript harness.
import type { CompiledModule } from '../../model/exercise.ts';
import type { OpenRequest } from '../../runner/protocol.ts';
import type { Getters, Probes } from './probes.ts';
import type { CompiledTests } from './tests/compiled-tests.ts';

export interface JavaScriptOpenRequest extends OpenRequest {
  readonly modules: readonly CompiledModule[];
  /** Some are TypeScript, so Node cannot run the files as they lie. */
  readonly isCompiled: boolean;
  /** Their modules are among `modules`. */
  readonly tests?: CompiledTests | undefined;
  /** The method that stands for each Python operator. */
  readonly operators: Readonly<Record<string, string>>;
}

/** What `Prepared.watching` adds to a request for steps or a program. */
export interface Watching {
  readonly watched?: readonly CompiledModule[];
}

/** What a compiled module calls, as `$redink`. */
export interface ModuleLink extends Probes {
  /** Its top-level names. They are known before it runs, so they outlast an error. */
  declare(names: Getters): void;
  export(names: Getters): void;
  /** Loads a module, and binds `[local, imported]` names, where `*` is the whole module. */
  import(specifier: string, names: readonly Binding[], target: 'imports' | 'exports'): unknown;
  dynamic(specifier: string | URL): Promise<unknown>;
  readonly imports: object;
  readonly meta: object;
}
export type Binding = readonly [local: string, imported: string];

export type ModuleFactory = (
  link: ModuleLink,
  exports?: unknown,
  require?: unknown,
  module?: unknown,
  filename?: string,
  dirname?: string,
) => () => unknown;

const extensions = ['.ts', '.mts', '.cts', '.js', '.mjs', '.cjs'];

/** The files that an import may mean. TypeScript's `./a.js` is `./a.ts`. */
export function importCandidates(path: string, importer: string): string[] {
  const order = /ts$/.test(importer) ? extensions : extensions.toReversed();
  const asTypeScript = path.replace(/js$/, 'ts');
  return [
    ...(/ts$/.test(importer) ? [asTypeScript, path] : [path, asTypeScript]),
    ...[...order, '.json'].map((extension) => path + extension),
    ...order.map((extension) => `${path}${path && '/'}index${extension}`),
  ];
}
