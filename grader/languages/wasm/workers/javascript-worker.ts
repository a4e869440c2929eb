// The JavaScript harness in a browser's worker, with stand-ins for what Node would give it.
import { inspect } from 'node-inspect-extracted';
import type { ProgramRequest, StepsRequest } from '../../../runner/protocol.ts';
import type { TestsRequest } from '../../../runner/test-messages.ts';
import type { JavaScriptOpenRequest } from '../../javascript/compiled.ts';
import { shield, theirs } from '../../javascript/harness/built-ins.ts';
import type { Host, Session } from '../../javascript/harness/host.ts';
import { endOfInput, readAll } from '../../javascript/harness/keyboard.ts';
import { LiveSubmission } from '../../javascript/harness/live-submission.ts';
import { runSteps } from '../../javascript/harness/run-steps.ts';
import { runTests } from '../../javascript/harness/tests/run-tests.ts';
import { governPerformance } from '../../javascript/harness/timers.ts';
import { TypedInput } from '../../javascript/harness/typed-input.ts';
import { crash, leave, listen, post, receive } from './link.ts';
import type { Start } from './messages.ts';
import { afterPromises, idle } from './node/event-loop.ts';
import { Files, root } from './node/files.ts';
import { hideBrowser, installGlobals } from './node/globals.ts';
import { nodeModules } from './node/modules.ts';
import { Input } from './node/streams.ts';
import { measurePace } from './pace.ts';
import { runProgram } from './run-program.ts';

const benchmarkMilliseconds = 2.5;
const { parse, stringify } = JSON;
const realPerformance = performance;
const files = new Files();
let current: { session: Session; input: TypedInput; builtin: Host['builtin'] } | undefined;

const host: Host = {
  root,
  idle,
  afterPromises,
  leave: () => leave(),
  send: (event) => post(`${stringify(event)}\n`),
  inspect: (value) => theirs(() => inspect(value, { showProxy: true })),
  lay: (laid, folder) => files.lay(laid, folder),
  readFile: (path, encoding) => files.read(path).toString(encoding),
  builtin: (specifier) => current?.builtin(specifier),
  next: (isIdle) => current?.input.next(isIdle),
  connect(session) {
    const { keyboard, clock, program } = session;
    const readLine = (): string => (program?.piped ? readAll(keyboard) : keyboard.readLine());
    const noteUnclosed = (): void => keyboard.noteUnclosed();
    const input = new TypedInput({ readLine, noteUnclosed }, clock, () => new Input());
    const onUnanswered = program && (() => session.uncaught(endOfInput()));
    governPerformance(clock, realPerformance);
    installGlobals(session, input.stream, files);
    current = { session, input, builtin: nodeModules({ ...session, input, onUnanswered }, files) };
  },
};

shield(host);

function benchmark(): void {
  const texts = new Map<number, string>();
  for (let number = 0; number < 50_000; number++) texts.set(number % 97, `${number}x`);
}

function uncaught(event: Event, error: unknown, promise?: unknown): void {
  event.preventDefault();
  current?.session.uncaught(error, promise);
}

async function serve(): Promise<void> {
  const { inBrowser } = await receive<Start>();
  listen('error', (event) => uncaught(event, event.error));
  listen('unhandledrejection', (event) => uncaught(event, event.reason, event.promise));
  listen('rejectionhandled', ({ promise }) => current?.session.handled(promise));
  post({
    kind: 'ready',
    name: 'this browser',
    pace: inBrowser ? measurePace(benchmark, benchmarkMilliseconds) : 1,
  });
  hideBrowser();
  const live = new LiveSubmission(host, parse(await receive<string>()) as JavaScriptOpenRequest);
  host.send({ done: true });
  for (;;) {
    const request = parse(await receive<string>()) as StepsRequest | ProgramRequest | TestsRequest;
    live.take(request);
    if (request.op === 'tests') await runTests(live, request);
    else await (request.op === 'program' ? runProgram(live, request) : runSteps(live, request));
  }
}

serve().catch(crash);
