// Runs a whole program inside the harness, since a browser has no processes. A worker cannot wait
// for a line either, so each turn of a dialogue runs the program from its start.
import type { ProgramRequest, WireRun } from '../../../runner/protocol.ts';
import { folderOf } from '../../../text/paths.ts';
import type { Watching } from '../../javascript/compiled.ts';
import { ours } from '../../javascript/harness/built-ins.ts';
import type { LiveSubmission } from '../../javascript/harness/live-submission.ts';
import { Loader } from '../../javascript/harness/loader.ts';
import { StepWatch } from '../../javascript/harness/step-watch.ts';
import { Interrupted } from '../../javascript/harness/terminal.ts';

export async function runProgram(
  live: LiveSubmission,
  request: ProgramRequest & Watching,
): Promise<void> {
  const { terminal, host, opened } = live;
  let reported = false;
  let isEnding = false;

  function report(ending: Pick<WireRun, 'exitCode' | 'error' | 'waits'>): void {
    if (reported) return;
    reported = true;
    const { parts, errorOutput, unclosed } = terminal;
    const files = ours(() => collect(live, request.collect ?? []));
    const watched = watching.end(live.uncaught?.error);
    host.send({ ran: { ...ending, ...watched, parts, errorOutput, files, unclosed } });
  }

  function end(code: number): void {
    if (reported) return;
    process.exitCode = code;
    const isFirst = !isEnding;
    isEnding = true;
    if (isFirst) process.emit('exit', code);
    report({ exitCode: Number(process.exitCode ?? 0) & 255 });
  }

  function unwind(): never {
    // Code that catches this and goes on can only be stopped for real.
    terminal.beforeUse?.();
    terminal.beforeUse = () => {
      host.leave();
    };
    throw new Interrupted({ why: 'exits' });
  }

  // A dialogue's runs must be alike, also where the program seeds itself from the clock.
  const pinClock = !!(request.pinClock || request.staysOpen || request.continues);
  const argv = [`${host.root}/${opened.entry}`, ...(request.args ?? [])];
  const exit = (code: number): never => (end(code), unwind());
  const usual = live.reset(request.seed, argv, exit, { ...request, pinClock });
  const loader = request.watched ? new Loader(request.watched, host) : usual.loader;
  loader.isStrict = !opened.isCompiled;
  const wait = (): never => (report({ exitCode: 0, waits: true }), unwind());
  terminal.begin(request.input, request.staysOpen ? wait : undefined);
  const stop = (): never => (report({ exitCode: 1 }), unwind());
  const watching = new StepWatch(request.watch, () => terminal.size, stop);
  try {
    await live.settle(loader.start(opened.entry, true), () => reported);
    if (!live.uncaught) end(Number(process.exitCode ?? 0));
  } catch (error) {
    live.uncaught ??= { error };
  }
  if (live.uncaught) report({ exitCode: 1, error: live.describe(live.uncaught.error) });
  terminal.beforeUse = undefined;
  host.send({ done: true });
}

function collect(live: LiveSubmission, names: readonly string[]): Record<string, string> {
  const files: Record<string, string> = {};
  for (const name of names) {
    try {
      files[name] = live.host.readFile(
        `${live.host.root}/${folderOf(live.opened.entry)}${name}`,
        'latin1',
      );
    } catch {
      continue;
    }
    if ((files[name]?.length ?? 0) > live.terminal.limit) live.giveUp();
  }
  return files;
}
