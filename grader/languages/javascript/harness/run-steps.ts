import type { Circumstances, StepsRequest, WireObservation } from '../../../runner/protocol.ts';
import type { Watching } from '../compiled.ts';
import { ours, watchBuiltIns } from './built-ins.ts';
import { realNow } from './clock.ts';
import type { LiveSubmission } from './live-submission.ts';
import { Loader } from './loader.ts';
import { memberNames, StepScope, type Surroundings } from './step-scope.ts';
import { StepWatch } from './step-watch.ts';
import { Interrupted } from './terminal.ts';

type StepFunction = (scope: StepScope, constants: Circumstances['constants']) => unknown;

const reportEvery = 20;
const batchOutputFactor = 8;
const plain: Circumstances = {};
// Called by another name, eval runs in the global scope.
const evaluate = eval;
const RealPromise = Promise;

// Between its awaits the student's built-ins are in place, so all work with ours is in `ours`.
export async function runSteps(
  live: LiveSubmission,
  request: StepsRequest & Watching,
): Promise<void> {
  const { terminal, host, unsent } = live;
  const { functions, cases, seed, fresh, careful, names, bulk, watch, watched } = ours(() =>
    unpack(request),
  );
  const report = (rest: object): void => ours(() => host.send({ seen: unsent.splice(0), ...rest }));
  let around: Surroundings | undefined;
  let reportedAt = realNow();
  let written = 0;
  const printed = (): number => terminal.printed.length;
  for (const commands of cases) {
    if (!around || fresh) {
      const isFirst = !around;
      const usual = live.reset(seed, [], exit);
      const made = (around = watched ? { ...usual, loader: new Loader(watched, host) } : usual);
      const loaded = await live.load(made);
      if (isFirst)
        ours(() =>
          host.send({ loaded: names ? { ...loaded, names: definedNames(made) } : loaded }),
        );
    }
    const scope = new StepScope(around);
    for (const command of commands) {
      const { code, input, constants, flush } = ours(() => spelt(command));
      live.uncaught = undefined;
      if (flush) await live.settle(undefined);
      terminal.begin(input);
      scope.noted = {};
      live.uncaught = undefined;
      const watching = new StepWatch(watch, printed);
      try {
        const result = functions[code]?.(scope, constants);
        if (result instanceof RealPromise || input) await live.settle(result);
      } catch (error) {
        live.uncaught ??= { error };
      }
      terminal.gather();
      written += terminal.size;
      if (written > batchOutputFactor * terminal.limit) live.giveUp();
      ours(() =>
        unsent.push({ ...observe(live, scope, bulk), ...watching.end(live.uncaught?.error) }),
      );
      if (careful || realNow() - reportedAt > reportEvery) {
        report({});
        reportedAt = realNow();
      }
    }
  }
  report({ done: true });
}

function unpack({ codes, cases, watch, watched, ...settings }: StepsRequest & Watching) {
  const source = `[${codes.join(',\n')}]`;
  watchBuiltIns(source);
  // One compilation for all steps is much quicker than one for each.
  const functions = evaluate(source) as StepFunction[];
  return { ...settings, watch, watched, functions, cases: cases.length > 0 ? cases : [[]] };
}

/** With every key, so that none is inherited from a changed Object.prototype. */
function spelt(command: StepsRequest['cases'][number][number]) {
  const { input, constants, flush } = typeof command === 'number' ? plain : command;
  return { code: typeof command === 'number' ? command : command.code, input, constants, flush };
}

function observe(live: LiveSubmission, { noted }: StepScope, bulk: boolean): WireObservation {
  const { terminal, uncaught } = live;
  const seen: WireObservation = { output: terminal.printed, ...noted };
  if (terminal.asked) seen.parts = terminal.parts;
  if (uncaught) seen.error = live.describe(uncaught.error, { names: !bulk });
  return seen;
}

function exit(code: number): never {
  throw new Interrupted({ why: 'exits', status: `${code}` });
}

/** Functions, classes and their members: what tells the locales apart. */
function definedNames(around: Surroundings): string[] {
  const scope = new StepScope(around);
  const names = scope.definedNames().flatMap((name) => {
    const value = scope.find(name);
    return typeof value === 'function' ? [name, ...memberNames(value.prototype)] : [];
  });
  return names.slice(0, 5000);
}
