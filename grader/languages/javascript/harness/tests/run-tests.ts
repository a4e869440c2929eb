// Answers a request to list or run the tests of an instructor's file.
import type { HarnessEvent, Tested } from '../../../../runner/protocol.ts';
import type { Listed, TestsRequest } from '../../../../runner/test-messages.ts';
import type { WireWatch } from '../../../../runner/watch-messages.ts';
import { folderOf } from '../../../../text/paths.ts';
import type { Framework, TestLink } from '../../tests/compiled-tests.ts';
import { ours, shield } from '../built-ins.ts';
import type { Services } from '../kits/kit.ts';
import { keptOutput, type LiveSubmission } from '../live-submission.ts';
import { probesFor, StepWatch } from '../step-watch.ts';
import { Interrupted } from '../terminal.ts';
import { Offer } from './frameworks.ts';
import { Registrar, testsIn, type Test } from './registrar.ts';
import { Running } from './test-context.ts';
import { faultOf, withMissing, type Return } from './test-fault.ts';
import { TestLoader } from './test-loader.ts';
import { TestRun } from './test-run.ts';

const keptReturns = 1000;

export async function runTests(live: LiveSubmission, request: TestsRequest): Promise<void> {
  live.reset(request.seed, [], (code) => {
    const error = new Interrupted({ why: 'exits', status: `${code}` });
    // It would have ended the process, so catching it does not help.
    if (!live.terminal.loading) live.uncaught ??= { error };
    throw error;
  });
  const session = ours(() => new TestSession(live, request));
  const reply = await session.answer();
  session.end(reply);
}

/** One load of a test file. */
class TestSession {
  private readonly loader: TestLoader;
  private readonly registrar: Registrar;
  private readonly offer: Offer;
  private readonly run: TestRun;
  private returns: Return[] = [];

  constructor(
    private readonly live: LiveSubmission,
    private readonly request: TestsRequest,
  ) {
    const { host, opened } = live;
    const { kits = {}, watched = [] } = opened.tests ?? {};
    const framework = request.framework as Framework;
    const modules = opened.modules.map((module) => ({
      ...module,
      ...(request.watch && watched.find(({ path }) => path === module.path)),
    }));
    this.loader = new TestLoader(modules, host, {
      ...{ request, entry: opened.entry },
      offered: (specifier) => this.offer.module(specifier),
      automock: (exports, spies) => this.offer.kit?.automock(exports, spies),
      link: (path) => this.link(path),
    });
    const show = (value: unknown): string => host.inspect(value).replace(/\n\s*/g, ' ');
    this.registrar = new Registrar(framework === 'vitest', () => this.loader.depth > 0, show);
    const builtin = (name: string): unknown => host.builtin(name);
    const tools = { framework, builtin, offers: () => this.offer.offers };
    this.run = new TestRun(live, tools, request.runsSkipped);
    this.offer = new Offer(framework, kits, host, this.registrar, this.services(), (body) =>
      this.run.running?.hooks.afterAll.unshift({ body }),
    );
  }

  async answer(): Promise<HarnessEvent> {
    const { wanted, stopsAtFailure } = this.request;
    const unloadable = await this.load();
    const unsupported = wanted ? undefined : this.unsupported(!!unloadable);
    if (unsupported) return { unsupported };
    if (unloadable) return { unloadable };
    const tests = ours(() => testsIn(this.registrar.root));
    if (!wanted) return { listed: tests.map((test) => this.listed(test)) };

    this.registrar.onLate = (test) => this.addSubtest(test);
    for (const id of wanted) {
      const test = ours(() => tests.find((each) => each.id === id));
      this.live.terminal.begin();
      this.returns = [];
      const watching = new StepWatch(this.request.watch, () => 0);
      const fault = test && (await this.run.run(test, this.offer.kit));
      this.report(id, test, fault, watching.end(fault?.error));
      if (fault && stopsAtFailure) break;
    }
    await this.run.enter([]);
    return {};
  }

  end(reply: HarnessEvent): void {
    this.offer.restore();
    this.live.host.send({ ...reply, done: true });
  }

  /** An error at the top level of the student's files stops nothing, and is told as `loaded`. */
  private async load(): Promise<HarnessEvent['unloadable']> {
    const { live, loader, registrar } = this;
    let demo: { error: unknown } | undefined;
    let outcome = { error: new Error('it awaits a promise that never settles') } as typeof demo;
    let isDone = false as boolean;
    live.terminal.loading = true;
    loader.onHelperError = (error) => (demo ??= { error });
    const load = async (): Promise<void> => {
      await loader.start(loader.testFile, false);
      await registrar.finish();
    };
    void load()
      .then(
        () => (outcome = undefined),
        (error: unknown) => (outcome = { error }),
      )
      .then(() => (isDone = true));
    do {
      live.uncaught = undefined;
      await live
        .settle(undefined, () => isDone)
        .catch((error: unknown) => (live.uncaught = { error }));
      demo ??= live.uncaught;
    } while (!isDone && (live.uncaught as unknown));
    loader.onHelperError = undefined;
    live.terminal.gather();
    live.uncaught = demo;
    live.host.send({ loaded: live.endLoad() });
    live.holdRejections();
    return outcome && withMissing(live.describe(outcome.error), loader);
  }

  /** The first thing that the file needs and that is not offered. A load adds its own matchers. */
  private unsupported(isUnloadable: boolean): HarnessEvent['unsupported'] {
    const facts = Object.entries(this.live.opened.tests?.facts ?? {});
    const [first] = facts.flatMap(([file, { needs }]) =>
      needs
        .filter((need) => !(isUnloadable && need.kind === 'matcher') && !this.offer.meets(need))
        .map(({ name, line }) => ({ name, frame: { file, line } })),
    );
    return first;
  }

  private listed({ id, title, lines, skip, todo }: Test): Listed {
    return {
      id,
      title,
      ...(lines && { lines }),
      idle: !!todo || (!!skip && !this.request.runsSkipped),
    };
  }

  private addSubtest(test: Test): unknown {
    const parent = Running.parent ?? this.run.running;
    Running.parent = undefined;
    if (this.request.framework !== 'node:test') throw new Error('Tests cannot be nested.');
    return parent?.addSubtest(test);
  }

  private report(
    id: string,
    test: Test | undefined,
    fault: Running['fault'],
    watch?: WireWatch,
  ): void {
    const { live, loader, returns } = this;
    live.terminal.gather();
    const output = live.terminal.shown().slice(0, keptOutput);
    const given = fault && test?.values?.map((value) => live.host.inspect(value));
    const tested: Tested = {
      ...{ id, output, outcome: test ? 'passed' : 'absent', ...watch },
      ...(fault && faultOf(fault.error, live, loader, returns)),
      ...(given && { given: [`with ${given.join(', ').replace(/\n\s*/g, ' ').slice(0, 500)}`] }),
    };
    live.host.send({ tested });
  }

  private link(path: string): TestLink {
    const file = path.slice(folderOf(this.live.opened.entry).length);
    const probes = probesFor(path);
    return {
      site: (title, site) => this.registrar.noteSite(title, site, file),
      returned: (value, line, column, depth) => {
        const { returns } = this;
        if (returns.length > 2 * keptReturns) ours(() => returns.splice(0, keptReturns));
        returns[returns.length] = { value, frame: { file: path, line, column } };
        return probes.returned(value, line, column, depth);
      },
      mocker: () => this.offer.kit?.mocker,
      mocked: () => this.loader.makeAsyncMocks(),
    };
  }

  private services(): Services {
    const { loader } = this;
    return {
      mock: (specifier, factory) => loader.mock(specifier, factory),
      unmock: (specifier) => loader.unmock(specifier),
      actual: (specifier) => loader.required(loader.actual(specifier)),
      mocked: (specifier) => loader.mocked(specifier).module.exports,
      importActual: (specifier) => loader.importActual(specifier),
      resetModules: () => loader.resetModules(),
      setTimeout: (milliseconds) => (this.run.timeout = milliseconds),
    };
  }
}
shield(TestSession.prototype);
