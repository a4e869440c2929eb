// The life of one process, the same in every mode:
//
//   spawn -> (it exits | stop() kills it) -> sweep up what it left -> drain its pipes -> ended
//
// The process leads a session of its own. So it has no terminal, Ctrl-C reaches only the grader,
// and one signal to its group reaches the children that have not left the group.
import { spawn, type ChildProcess } from 'node:child_process';
import type { Duplex, Readable, Writable } from 'node:stream';
import { messageOf } from '../model/errors.ts';
import type { Cleanup } from './cleanup.ts';
import { ErrorOutput } from './error-output.ts';
import { killGroup } from './kill.ts';
import type { Confined, Ending, ProcessSpec, Usage } from './types.ts';

export interface Launch {
  readonly argv: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  readonly cwd: string;
  /** Descriptors 4 and up: a pipe to read, one of ours to share, or bytes that it gets once noted. */
  readonly descriptors?: readonly ('pipe' | number | Buffer)[];
  readonly supervise?: (child: ChildProcess, pid: number) => Supervision;
  /** Frees what the mode set aside. Called once, when nothing runs, also if nothing ever did. */
  readonly release: () => Promise<void> | void;
}

/** What a mode can do beyond killing a process group. */
export interface Supervision {
  usage(): Usage;
  kill?(): void;
  /** Settles once every descendant is dead. */
  sweep(): Promise<void>;
}

/** Windows has none, but there Node's attached children die with it. */
const hasGroups = process.platform !== 'win32';

/** How long a descendant that got away may hold the pipes open. */
const drainMilliseconds = 500;

export function launch(plan: Launch, spec: ProcessSpec, cleanup: Cleanup): Confined {
  const [command = '', ...args] = plan.argv;
  const onStdio = spec.channel === 'stdio';
  const standard = onStdio ? 'pipe' : 'ignore';
  const extra = (plan.descriptors ?? []).map((each) => (Buffer.isBuffer(each) ? 'pipe' : each));
  let child: ChildProcess;
  try {
    child = spawn(command, args, {
      cwd: plan.cwd,
      env: plan.env,
      stdio: [standard, standard, 'pipe', onStdio ? 'ignore' : 'pipe', ...extra],
      detached: hasGroups,
      windowsHide: true,
    });
  } catch (error) {
    return neverStarted(plan, Promise.resolve(error));
  }
  const failure = new Promise((resolve) => child.on('error', resolve));
  const { pid } = child;
  if (pid === undefined) return neverStarted(plan, failure);

  const forget = hasGroups ? cleanup.note({ kind: 'group', pid }) : undefined;
  const input = child.stdio[onStdio ? 0 : 3] as Writable;
  const output = child.stdio[onStdio ? 1 : 3] as Readable;
  const errorOutput = new ErrorOutput();
  // A broken pipe only means that the process is gone, which `ended` reports.
  for (const stream of child.stdio) stream?.on('error', () => undefined);
  plan.descriptors?.forEach((each, i) => {
    if (Buffer.isBuffer(each)) (child.stdio[4 + i] as Duplex).end(each).resume();
  });
  if (spec.preamble) input.write(spec.preamble);
  output.on('data', spec.onData);
  child.stderr?.on('data', (chunk: Buffer) => {
    errorOutput.add(chunk);
  });

  const supervision = plan.supervise?.(child, pid);
  const closed = new Promise((resolve) => child.on('close', resolve));
  const exited = new Promise((resolve) => child.on('exit', resolve));
  const running = () => child.exitCode === null && child.signalCode === null;
  const ended = exited.then(async (): Promise<Ending> => {
    if (hasGroups) killGroup(pid);
    forget?.();
    await supervision?.sweep();
    await drain(child, closed);
    await plan.release();
    return { code: child.exitCode, signal: child.signalCode, errorOutput: errorOutput.toString() };
  });

  return {
    ended,
    send(data) {
      if (running() && input.writable) input.write(data);
    },
    usage: () => supervision?.usage(),
    async stop() {
      if (running()) {
        if (supervision?.kill) supervision.kill();
        else killGroup(pid);
      }
      await ended;
    },
  };
}

async function drain(child: ChildProcess, closed: Promise<unknown>): Promise<void> {
  const timer = setTimeout(() => {
    // Timers run before reads, so give what is already in the pipes one more turn.
    setImmediate(() => {
      for (const stream of child.stdio) stream?.destroy();
    });
  }, drainMilliseconds);
  await closed;
  clearTimeout(timer);
}

function neverStarted(plan: Launch, failure: Promise<unknown>): Confined {
  const ended = failure.then(async (error): Promise<Ending> => {
    await plan.release();
    return { code: null, signal: null, errorOutput: messageOf(error) };
  });
  return {
    ended,
    send: () => undefined,
    usage: () => undefined,
    async stop() {
      await ended;
    },
  };
}
