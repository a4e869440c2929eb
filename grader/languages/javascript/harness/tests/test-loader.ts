// Decides what a test file's imports lead to, whatever the student's files are called.
import type { CompiledModule } from '../../../../model/exercise.ts';
import type { TestsRequest } from '../../../../runner/test-messages.ts';
import { folderOf, nameOf, resolvePath } from '../../../../text/paths.ts';
import { importCandidates, type ModuleLink } from '../../compiled.ts';
import {
  importedPath,
  isRelative,
  withoutExtension,
  type TestLink,
} from '../../tests/compiled-tests.ts';
import { callTheirs, shield } from '../built-ins.ts';
import type { Host } from '../host.ts';
import { foreign, Loader, namespace, type Instance } from '../loader.ts';
import { anything } from './stand-in.ts';

export interface Setting {
  readonly request: TestsRequest;
  readonly entry: string;
  /** The module of a framework, if that is what the specifier names. */
  offered(specifier: string): unknown;
  automock(exports: unknown, spies: boolean): unknown;
  link(path: string): TestLink;
}

interface Mock {
  readonly specifier: string;
  readonly factory: unknown;
  made?: Instance;
}

export class TestLoader extends Loader {
  /** How many of the student's modules are being loaded. */
  depth = 0;
  readonly testFile: string;
  private readonly folder: string;
  private readonly mocks = new Map<string, Mock>();

  constructor(
    modules: readonly CompiledModule[],
    host: Host,
    private readonly setting: Setting,
  ) {
    super(modules, host);
    this.folder = folderOf(setting.entry);
    this.testFile = this.folder + setting.request.file;
  }

  isInstructors(path: string): boolean {
    return this.setting.request.files.some((each) => this.folder + each === path);
  }

  /** What the student's module exports, if it was loaded. */
  exported(): object | undefined {
    const instance = this.instances.get(this.setting.entry);
    return instance && (Object(instance.module.exports) as object);
  }

  isSubject(name: string): boolean {
    return this.setting.request.subjects.includes(name);
  }

  /** What the student's module exports or declares. */
  subjectsNames(): string[] {
    const declared = this.instances.get(this.setting.entry)?.declared;
    return Object.keys({ ...declared }).concat(Object.keys(this.exported() ?? {}));
  }

  /** As Babel would have made it, so that a copy is still known for an ES module. */
  required({ esm, module }: Instance): unknown {
    if (!esm) return module.exports;
    const exports = this.setting.request.standIn ? {} : (module.exports as object);
    return { __esModule: true, ...exports };
  }

  mock(specifier: string, factory?: unknown): void {
    this.mocks.set(this.keyOf(specifier, this.testFile), { specifier, factory });
  }

  unmock(specifier: string): void {
    this.mocks.delete(this.keyOf(specifier, this.testFile));
  }

  actual(specifier: string): Instance {
    return this.unmocked(specifier, this.testFile);
  }

  async importActual(specifier: string): Promise<unknown> {
    const source = this.actual(specifier);
    await source.running;
    return this.setting.request.standIn && isRelative(specifier) ? {} : namespace(source);
  }

  mocked(specifier: string): Instance {
    const known = this.mocks.get(this.keyOf(specifier, this.testFile));
    return this.made(known ?? { specifier, factory: undefined });
  }

  /** The student's imports do not wait, so a factory that does must be done before them. */
  async makeAsyncMocks(): Promise<void> {
    for (const mock of this.mocks.values())
      if (mock.factory?.constructor.name === 'AsyncFunction') await this.made(mock).running;
  }

  resetModules(): void {
    for (const path of this.instances.keys())
      if (path !== this.testFile) this.instances.delete(path);
    if (this.setting.request.framework === 'jest')
      for (const mock of this.mocks.values()) delete mock.made;
  }

  protected override forgives(path: string): boolean {
    return !this.isInstructors(path);
  }

  protected override link(instance: Instance, path: string, meta: object): ModuleLink {
    const link = super.link(instance, path, meta);
    const dynamic = async (specifier: string | URL): Promise<unknown> => {
      await this.makeAsyncMocks();
      return link.dynamic(specifier);
    };
    return { ...link, ...this.setting.link(path), dynamic };
  }

  protected override load(path: string): Instance {
    if (this.isInstructors(path) || this.instances.has(path)) return super.load(path);
    this.depth++;
    try {
      const instance = super.load(path);
      const { running } = instance;
      const forgive = this.onHelperError;
      if (running instanceof Promise && forgive) instance.running = running.catch(forgive);
      if (path === this.setting.entry) this.exportSubjects(instance);
      return instance;
    } finally {
      this.depth--;
    }
  }

  protected override resolve(specifier: string, importer: string): Instance {
    const mock = this.mocks.size > 0 && this.mocks.get(this.keyOf(specifier, importer));
    return mock ? this.made(mock) : this.unmocked(specifier, importer);
  }

  /** As for steps, what is declared at the top level counts without an export. */
  private exportSubjects({ module, declared }: Instance): void {
    const exports = Object(module.exports) as object;
    for (const name of this.setting.request.subjects) {
      const get = Object.hasOwn(declared, name) && declared[name];
      if (get && !(name in exports))
        Reflect.defineProperty(exports, name, { get, enumerable: true, configurable: true });
    }
  }

  private unmocked(specifier: string, importer: string): Instance {
    const { standIn, specifier: subject } = this.setting.request;
    const offered = this.setting.offered(specifier);
    if (offered) return foreign(offered);
    const path = this.pathOf(specifier, importer);
    if (standIn && isRelative(specifier)) {
      const wanted = withoutExtension(importedPath(importer, specifier));
      if (wanted === subject || (!path && standIn.modules.includes(wanted)))
        return { ...foreign(anything()), esm: true };
    }
    return path ? this.load(path) : super.resolve(specifier, importer);
  }

  private keyOf(specifier: string, importer: string): string {
    if (!isRelative(specifier)) return specifier.replace(/^node:/, '');
    const path = this.pathOf(specifier, importer) ?? resolvePath(importer, specifier);
    return `./${withoutExtension(path ?? specifier)}`;
  }

  private pathOf(specifier: string, importer: string): string | undefined {
    if (!isRelative(specifier)) return undefined;
    const { entry, request } = this.setting;
    const at = (path: string | undefined): string | undefined =>
      path === undefined
        ? undefined
        : importCandidates(path, importer).find((each) => this.has(each));
    // The tests take the student's file to lie where their import says, as in src/.
    const home = folderOf(request.specifier ?? '');
    const inside = importer.slice(this.folder.length);
    if (!this.isInstructors(importer))
      return (
        at(resolvePath(importer, specifier)) ??
        at(this.folder + importedPath(home + inside, specifier))
      );
    const wanted = importedPath(inside, specifier);
    if (withoutExtension(wanted) === request.specifier) return entry;
    const laid = at(this.folder + wanted);
    if (laid && this.isInstructors(laid)) return laid;
    const fromHome = '../'.repeat(home.split('/').length - 1) + wanted;
    const beside = wanted.startsWith(home) ? wanted.slice(home.length) : fromHome;
    return at(resolvePath(entry, beside)) ?? laid;
  }

  private has(path: string): boolean {
    return this.modules.some((each) => each.path === path);
  }

  private made(mock: Mock): Instance {
    return (mock.made ??= this.make(mock));
  }

  private make({ specifier, factory }: Mock): Instance {
    const esm = this.setting.request.framework === 'vitest';
    if (typeof factory === 'function') {
      const exports = callTheirs(factory, undefined, [() => this.importActual(specifier)]);
      const instance: Instance = { ...foreign(exports), esm };
      if (exports instanceof Promise)
        instance.running = exports.then((value: unknown) => (instance.module.exports = value));
      return instance;
    }
    const manual = `${folderOf(specifier)}__mocks__/${nameOf(specifier)}`;
    const path = this.pathOf(manual, this.testFile);
    if (path && this.isInstructors(path)) return this.load(path);
    const source = this.actual(specifier);
    if (this.setting.request.standIn && isRelative(specifier))
      return { ...foreign(anything()), esm: true };
    // A mock is made of values, and a module's exports are getters.
    const values = source.esm ? { ...namespace(source) } : source.module.exports;
    const spies = !!(factory as { spy?: boolean } | undefined)?.spy;
    return { ...foreign(this.setting.automock(values, spies)), esm: source.esm };
  }
}
shield(TestLoader.prototype);
