// Runs in a program's own process, before its first line. It pins chance and the clock, and tells
// the supervisor of each prompt and read, of an error that nothing caught, and of a loop that
// cannot end. All else is Node's.
import { readFileSync } from 'node:fs';
import Module from 'node:module';
import { join } from 'node:path';
import { inspect } from 'node:util';
import type { ProgramRequest } from '../../../runner/protocol.ts';
import { receive } from '../../programs/channel.ts';
import type { JavaScriptOpenRequest, Watching } from '../compiled.ts';
import { ours, watchBuiltIns } from './built-ins.ts';
import { Clock } from './clock.ts';
import { describeError, ModuleSyntaxError } from './errors.ts';
import { inputPackage, inputPackages } from './input-packages.ts';
import { endOfInput } from './keyboard.ts';
import { Loader } from './loader.ts';
import { nodeInput } from './node-input.ts';
import { whenIdle } from './node-loop.ts';
import { connectModules } from './node-modules.ts';
import { cursorMoves } from './node-output.ts';
import { offerPackage } from './node-packages.ts';
import { tell, TellingKeyboard } from './node-teller.ts';
import { watchProgram } from './node-watch.ts';
import { mentions, pin } from './pin.ts';
import { lazily } from './replace.ts';

const { root, opening, run } = receive() as {
  root: string;
  opening: Omit<JavaScriptOpenRequest, 'files'>;
  run: ProgramRequest & Watching;
};
const { modules } = opening;
const entry = join(root, opening.entry);
/** Node ends so where a module awaits something that never comes. */
const unsettledStatus = 13;

/** As at a terminal, all is written at once, and so is not lost at an exit. */
function connectOutput(name: 'stdout' | 'stderr'): void {
  const real = Object.getOwnPropertyDescriptor(process, name);
  lazily(process, name, () => {
    const stream = real?.get?.() as { _handle?: { setBlocking(blocks: boolean): void } };
    stream._handle?.setBlocking(true);
    return Object.assign(stream, cursorMoves);
  });
}

function report(thrown: unknown): void {
  // Node says less than our parser of where a syntax error is.
  const broken = thrown instanceof SyntaxError && modules.find((module) => 'problem' in module);
  const error =
    broken && 'problem' in broken
      ? new ModuleSyntaxError(broken.problem.message, {
          file: broken.path,
          line: broken.problem.line,
        })
      : thrown;
  const paths = modules.map(({ path }) => path);
  tell({ error: describeError(error, { root, paths }, inspect) });
}

/** Node 20 cannot load TypeScript, nor the copies that are watched. */
function runCompiled(): void {
  const readFile = (path: string): string => readFileSync(path, 'utf8');
  const loader = new Loader(run.watched ?? modules, {
    root,
    builtin: Module.createRequire(entry),
    readFile,
  });
  const running = loader.start(opening.entry, true);
  if (!(running instanceof Promise)) return;
  const unsettled = (): void => void (process.exitCode ??= unsettledStatus);
  process.on('exit', unsettled);
  void running.finally(() => process.off('exit', unsettled));
}

const keyboard = new TellingKeyboard(!!run.staysOpen);
const clock = new Clock();
const input = nodeInput(keyboard, clock);
const onUnanswered = (): void => ours(() => report(endOfInput()));
connectModules(
  { ...pin({ keyboard, clock }, modules, run), input, onUnanswered, piped: !!run.piped },
  (word) => mentions(modules, word),
);
for (const name of inputPackages)
  if (mentions(modules, name)) offerPackage(root, name, inputPackage(name, keyboard));
connectOutput('stdout');
connectOutput('stderr');
if (!run.piped) lazily(process, 'stdin', () => input.stream);
whenIdle((isIdle) => input.next(isIdle));
process.on('uncaughtExceptionMonitor', (error) => {
  if (process.listenerCount('uncaughtException') === 0) ours(() => report(error));
});
process.execArgv = [];
process.argv = [process.execPath, entry, ...(run.args ?? [])];
for (const module of modules) if ('code' in module) watchBuiltIns(module.code);
watchProgram(run, keyboard);
if (opening.isCompiled || run.watched) ours(runCompiled);
else Module.runMain();
