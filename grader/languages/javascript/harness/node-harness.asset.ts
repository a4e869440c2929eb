// The JavaScript harness in Node, which runs steps and test files.
import { Console } from 'node:console';
import { readFileSync } from 'node:fs';
import type { Writable } from 'node:stream';
import { inspect } from 'node:util';
import type { StepsRequest } from '../../../runner/protocol.ts';
import type { TestsRequest } from '../../../runner/test-messages.ts';
import { crash, leave, receive, send } from '../../programs/channel.ts';
import { Workspace } from '../../programs/workspace.ts';
import type { JavaScriptOpenRequest } from '../compiled.ts';
import { ours, shield, theirs } from './built-ins.ts';
import type { Host, Session } from './host.ts';
import { inputPackage } from './input-packages.ts';
import { LiveSubmission } from './live-submission.ts';
import { nodeInput } from './node-input.ts';
import { whenIdle } from './node-loop.ts';
import { connectModules, type NodeSession } from './node-modules.ts';
import { catchDescriptor, outputStream } from './node-output.ts';
import { lazily } from './replace.ts';
import { runSteps } from './run-steps.ts';
import { runTests } from './tests/run-tests.ts';

declare const require: (id: string) => { isBuiltin(name: string): boolean };

const soon = setImmediate;
const root = process.cwd();
const workspace = new Workspace(root);
let session: (Session & NodeSession) | undefined;
let wake: ((isIdle: boolean) => void) | undefined;
/** Code that has asked for none of Node's modules has reached no file and no descriptor. */
let usesNode = false;

/** Gives what the console writes to: the stream, once the code has it and may have changed it. */
function connectOutput(name: string, fd: number, write: (text: string) => void): Writable {
  let stream: Writable | undefined;
  lazily(process, name, () => (stream = outputStream(write, fd)));
  return { write: (text: string) => (stream ? stream.write(text) : write(text)) } as Writable;
}

function connect(next: Session): void {
  const { terminal, argv, clock } = next;
  const input = nodeInput(terminal, clock);
  connectModules((session = { ...next, input }), next.isMentioned);
  const stdout = connectOutput('stdout', 1, (text) => terminal.print(text));
  const stderr = connectOutput('stderr', 2, (text) => terminal.warn(text));
  const options = { stdout, stderr, ignoreErrors: false };
  lazily(globalThis, 'console', () => new Console({ ...options, colorMode: false }));

  lazily(process, 'stdin', () => input.stream);
  process.argv = [process.execPath, ...argv];
  process.exitCode = undefined;
  process.exit = (code) => next.exit(Number(code ?? process.exitCode ?? 0));
  for (const event of [
    'uncaughtException',
    'unhandledRejection',
    'rejectionHandled',
    'beforeExit',
    'exit',
  ])
    process.removeAllListeners(event);
  process
    .on('uncaughtException', next.uncaught)
    .on('unhandledRejection', next.uncaught)
    .on('rejectionHandled', next.handled);
}

function builtin(specifier: string): unknown {
  if (!session) return undefined;
  if (!usesNode) session.terminal.beforeUse = catchDescriptor(session.terminal);
  usesNode = true;
  if (specifier === 'prompt-sync' || specifier === 'readline-sync')
    return inputPackage(specifier, session.terminal);
  if (!require('node:module').isBuiltin(specifier))
    throw new Error(`Cannot find module '${specifier}'`);
  connectModules(session, (word) => specifier.includes(word));
  return /^(node:)?console$/.test(specifier) ? console : require(specifier);
}

/** A demo's `readFile` must finish now, or it would print into a later step's answer. */
function afterFileWork(then: () => void): void {
  soon(() => {
    const isBusy = ours(() =>
      process.getActiveResourcesInfo().some((kind) => /^FSReq|^CloseReq/.test(kind)),
    );
    return isBusy ? afterFileWork(then) : then();
  });
}

const host: Host = {
  root,
  send,
  connect,
  leave,
  builtin,
  inspect: (value) => theirs(() => inspect(value, { showProxy: true })),
  readFile: (path, encoding) => readFileSync(path, encoding ?? 'utf8'),
  next: (isIdle) => session?.input.next(isIdle),
  afterPromises: () => new Promise((resolve) => afterFileWork(resolve)),
  idle: () => new Promise((resolve) => (wake = resolve)),
  lay: (files, folder) => workspace.lay(files, folder, usesNode),
};

shield(host);

async function serve(): Promise<void> {
  if ('getBuiltinModule' in process) {
    const real = process.getBuiltinModule.bind(process);
    process.getBuiltinModule = (id: string) => real(id) && (host.builtin(id) as object);
  }
  whenIdle((isIdle) => {
    const waiting = wake;
    wake = undefined;
    return waiting && (() => waiting(isIdle));
  });
  send({ done: true });
  const live = new LiveSubmission(host, receive() as JavaScriptOpenRequest);
  send({ done: true });
  // A test may start `node`.
  if (live.opened.tests)
    process.env.PATH = [process.execPath.replace(/[^/\\]*$/, ''), process.env.PATH].join(
      process.platform === 'win32' ? ';' : ':',
    );
  for (;;) {
    const request = ours(receive) as StepsRequest | TestsRequest;
    live.take(request);
    await (request.op === 'tests' ? runTests(live, request) : runSteps(live, request));
  }
}

serve().catch(crash);
