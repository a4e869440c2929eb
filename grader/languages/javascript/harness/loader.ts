import type { CompiledModule } from '../../../model/exercise.ts';
import { nameOf, resolvePath } from '../../../text/paths.ts';
import {
  importCandidates,
  type Binding,
  type ModuleFactory,
  type ModuleLink,
} from '../compiled.ts';
import type { Getters } from '../probes.ts';
import { callTheirs, ours, shield } from './built-ins.ts';
import { ModuleSyntaxError, moduleUrl } from './errors.ts';
import type { Host } from './host.ts';
import { pathWithin, placeOf, withSlashes } from './module-paths.ts';
import { probesFor } from './step-watch.ts';

export interface Instance {
  readonly module: { exports: unknown };
  readonly esm: boolean;
  declared: Getters;
  /** Settles when a module with top-level `await` has run. */
  running?: unknown;
  awaited?: Instance;
}

const standsFor = new WeakMap<readonly CompiledModule[], string>();
const factories = new WeakMap<CompiledModule, ModuleFactory>();
// Called by another name, eval runs in the global scope.
const evaluate = eval;
export const absent = Symbol('absent');

/** One fresh load of a program's modules. */
export class Loader {
  protected readonly instances = new Map<string, Instance>();
  private main: object | undefined;
  /** While this is set, a helper module that throws gives what it had defined, and this is told. */
  onHelperError: ((error: unknown) => void) | undefined;
  /** An ES module gets no `require`, and no name that is not exported, as under Node's own loader. */
  isStrict = false;

  constructor(
    protected readonly modules: readonly CompiledModule[],
    private readonly host: Pick<Host, 'root' | 'builtin' | 'readFile'>,
  ) {}

  /** Gives a promise where the module awaits at its top level. */
  start(entry: string, asMain: boolean): unknown {
    return this.load(entry, asMain).running;
  }

  /** What the entry module exports or declares under this name, else what one of its helpers does. */
  find(name: string): unknown {
    for (const instance of this.instances.values()) {
      for (const look of lookouts) {
        try {
          const value = look(instance, name);
          if (value !== absent) return value;
        } catch {
          // The module threw before this name was initialised.
        }
      }
    }
    return absent;
  }

  /** What a step gets for a relative import. A file that is not there means the entry. */
  importInStep(specifier: string): unknown {
    const [entry = ''] = this.instances.keys();
    const wanted = importCandidates(resolvePath(entry, specifier) ?? '', entry);
    const { module } = this.load(
      wanted.find((path) => this.modules.some((each) => each.path === path)) ?? entry,
    );
    if (typeof module.exports === 'function')
      return Object.assign(module.exports, {
        [module.exports.name]: module.exports,
        default: module.exports,
      });
    const found = this.names().map((name) => [name, this.find(name)] as const);
    return {
      ...Object.fromEntries(found.filter(([, value]) => value !== absent)),
      ...(module.exports as object),
    };
  }

  /** An export with no name stands for the one class or function that is asked for. */
  unnamedExport(name: string): unknown {
    if (!standsFor.has(this.modules)) standsFor.set(this.modules, name);
    if (standsFor.get(this.modules) !== name) return absent;
    const [entry] = this.instances.values();
    try {
      const value = entry && mainExport(entry);
      return typeof value === 'function' && /^(|\$default)$/.test(value.name) ? value : absent;
    } catch {
      return absent;
    }
  }

  names(): string[] {
    const names = [...this.instances.values()].flatMap(({ declared, module }) => [
      ...Object.keys(declared),
      ...Object.keys(Object(module.exports) as object),
    ]);
    return [...new Set(names)];
  }

  /** Whether an error at its top level goes to `onHelperError`. */
  protected forgives(path: string): boolean {
    return this.instances.keys().next().value !== path;
  }

  protected load(path: string, asMain = false): Instance {
    const known = this.instances.get(path);
    if (known) return known;
    const index = this.modules.findIndex((each) => each.path === path);
    const compiled = this.modules[index];
    if (!compiled) throw new Error(`Cannot find module '${path}'`);
    if ('problem' in compiled) {
      throw new ModuleSyntaxError(compiled.problem.message, {
        file: path,
        line: compiled.problem.line,
      });
    }
    const factory =
      factories.get(compiled) ??
      (evaluate(`${compiled.code}\n//# sourceURL=${moduleUrl}${index}`) as ModuleFactory);
    factories.set(compiled, factory);

    const { filename, dirname, url } = placeOf(this.host.root, path);
    const module = {
      exports: {},
      filename,
      id: asMain ? '.' : filename,
      parent: asMain ? null : {},
    };
    const instance: Instance = { module, esm: compiled.esm, declared: {} };
    this.instances.set(path, instance);
    if (asMain) this.main = module;
    const require = Object.assign(
      (specifier: string) => this.resolve(specifier, path).module.exports,
      { main: this.main ?? {} },
    );
    const link = this.link(instance, path, { url, filename, dirname, main: asMain });
    try {
      const run =
        this.isStrict && (compiled.esm || path.endsWith('.mjs'))
          ? factory(link)
          : factory(link, module.exports, require, module, filename, dirname);
      instance.running = callTheirs(run, compiled.esm ? undefined : module.exports, []);
    } catch (error) {
      if (!this.forgives(path) || !this.onHelperError || error instanceof ModuleSyntaxError)
        throw error;
      this.onHelperError(error);
    }
    return instance;
  }

  protected link(instance: Instance, path: string, meta: object): ModuleLink {
    const imports = Object.create(null) as object;
    const exports = instance.module.exports as object;
    return {
      ...probesFor(path),
      imports,
      meta,
      declare: (names) => (instance.declared = names),
      export: (names) =>
        ours(() => Object.entries(names).forEach(([name, get]) => define(exports, name, get))),
      import: (specifier, names, target) => {
        const source = this.resolve(specifier, path);
        if (this.isStrict) ours(() => refuseUnexported(specifier, names, source));
        const finish = (): void =>
          ours(() => bind(target === 'imports' ? imports : exports, names, source));
        finish();
        // Waiting for a module that waits for this one would never end.
        if (!(source.running instanceof Promise) || waitsFor(source, instance)) return undefined;
        instance.awaited = source;
        return source.running.then(finish);
      },
      dynamic: async (specifier) => {
        // It may be a URL.
        const source = this.resolve(String(specifier), path);
        await source.running;
        return ours(() => namespace(source));
      },
    };
  }

  protected resolve(given: string, importer: string): Instance {
    const specifier = withSlashes(this.host.root, given);
    const local = pathWithin(this.host.root, specifier);
    if (local === undefined && !/^\.\.?(\/|$)/.test(specifier))
      return foreign(this.host.builtin(given));
    const wanted = local ?? resolvePath(importer, specifier);
    for (const path of wanted === undefined ? [] : importCandidates(wanted, importer)) {
      if (this.modules.some((each) => each.path === path)) return this.load(path);
      const data = path.endsWith('.json') ? this.tryRead(path) : undefined;
      if (data !== undefined) return foreign(JSON.parse(data));
    }
    const name = nameOf(specifier).replace(/\.[cm]?[jt]s$/, '');
    const aliased = this.modules.find(({ alias, path }) => alias === name && path !== importer);
    if (aliased) return this.load(aliased.path);
    throw new Error(`Cannot find module '${given}'`);
  }

  private tryRead(path: string): string | undefined {
    try {
      return this.host.readFile(`${this.host.root}/${path}`);
    } catch {
      return undefined;
    }
  }
}
shield(Loader.prototype);

/** A module that was not compiled from a file. */
export function foreign(exports: unknown): Instance {
  return { module: { exports }, esm: false, declared: {} };
}

function waitsFor(one: Instance | undefined, other: Instance): boolean {
  return one !== undefined && (one === other || waitsFor(one.awaited, other));
}

function own(holder: unknown, name: string): unknown {
  return typeof holder === 'object' && holder && Object.hasOwn(holder, name)
    ? Reflect.get(holder, name)
    : absent;
}

/** Where a module may keep a name, in the order in which they count. */
const lookouts: readonly ((instance: Instance, name: string) => unknown)[] = [
  ({ module }, name) => own(module.exports, name),
  ({ declared }, name) => (Object.hasOwn(declared, name) ? declared[name]?.() : absent),
  (instance, name) => {
    const value = mainExport(instance);
    if (typeof value !== 'function') return own(value, name);
    return value.name === name ? value : own({ ...value }, name);
  },
];

function mainExport({ esm, module }: Instance): unknown {
  const exports = Object(module.exports) as { default?: unknown; __esModule?: unknown };
  return esm || exports.__esModule ? exports.default : module.exports;
}

export function namespace(source: Instance): object {
  const exports = Object(source.module.exports) as object;
  if (source.esm) return exports;
  const view = {};
  for (const name of Object.keys(exports)) define(view, name, () => Reflect.get(exports, name));
  define(view, 'default', () => mainExport(source));
  return view;
}

/** The names of a CommonJS module are known only once it has run, so it is left alone. */
function refuseUnexported(specifier: string, names: readonly Binding[], source: Instance): void {
  if (!source.esm && !/^(node:)?[a-z_/]+$/.test(specifier)) return;
  const exports = Object(source.module.exports) as object;
  for (const [, name] of names) {
    if (name === '*' || name in exports || (name === 'default' && !source.esm)) continue;
    throw new SyntaxError(
      `The requested module '${specifier}' does not provide an export named '${name}'`,
    );
  }
}

function bind(target: object, names: readonly Binding[], source: Instance): void {
  const read = (name: string) => (): unknown =>
    name === 'default'
      ? mainExport(source)
      : Reflect.get(Object(source.module.exports) as object, name);
  for (const [local, imported] of names) {
    if (local !== '*') {
      // TypeScript lets `import * as assert` be called.
      const whole =
        typeof source.module.exports === 'function'
          ? source.module.exports
          : imported === '*' && namespace(source);
      define(target, local, imported === '*' ? () => whole : read(imported));
      continue;
    }
    for (const name of Object.keys(namespace(source))) {
      if (name !== 'default' && !Object.hasOwn(target, name)) define(target, name, read(name));
    }
  }
}

function define(target: object, name: string, get: () => unknown): void {
  Object.defineProperty(target, name, { get, enumerable: true, configurable: true });
}
