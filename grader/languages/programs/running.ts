import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import type { Duplex } from 'node:stream';
import type { OpenRequest, Part, WireError, WireRun } from '../../runner/protocol.ts';
import type { Told } from '../../runner/told.ts';
import type { WireWatch } from '../../runner/watch-messages.ts';

const keptErrorLength = 20_000;
/** How long a process that the program started may go on printing after it. */
const lingerMilliseconds = 1000;

const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));

type Ran = Omit<WireRun, 'files'>;

/** One run of a program: the other ends of its standard streams, and of its descriptor 3. */
export class Running {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly channel: Duplex;
  private readonly ended: Promise<Pick<WireRun, 'exitCode' | 'signal' | 'lingers'>>;
  private readonly parts: Part[] = [];
  private readonly sizes = { shown: 0, errors: 0 };
  private errorOutput = '';
  private error: WireError | undefined;
  private readonly cellErrors: { error: WireError }[] = [];
  private lines: readonly string[] = [];
  private staysOpen = false;
  /** The read that has yet to be answered, since its line is not there. */
  private wanted: number | undefined;
  private onWaiting: (() => void) | undefined;

  private unclosed = false;
  private watch: WireWatch = {};

  /** The program reads `greeting` first, on its descriptor 3. */
  constructor(
    [command = '', ...args]: readonly string[],
    greeting: Buffer,
    private readonly opening: Pick<OpenRequest, 'outputLimit' | 'addsReturns'>,
    private readonly giveUp: (output: string) => never,
  ) {
    const child = spawn(command, args, {
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
      windowsHide: true,
    });
    this.child = child;
    this.channel = child.stdio[3] as Duplex;
    this.ended = this.untilEnded();
    // A program need not read all that it is given.
    for (const stream of child.stdio) stream?.on('error', () => undefined);
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.show('printed', text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => this.warn(text));
    let unfinished = '';
    this.channel.setEncoding('utf8').on('data', (text: string) => {
      const lines = (unfinished + text).split('\n');
      unfinished = lines.pop() ?? '';
      for (const line of lines) void this.hear(JSON.parse(line) as Told);
    });
    this.channel.write(greeting);
  }

  /** `lines` are all so far. Settles once the program has ended, or waits for more. */
  async type(lines: readonly string[], staysOpen: boolean): Promise<Ran> {
    const fresh = lines.slice(this.lines.length).map((line) => `${line}\n`);
    Object.assign(this, { lines, staysOpen });
    this.child.stdin.write(fresh.join(''));
    if (!staysOpen) this.child.stdin.end();
    const waiting = new Promise<void>((resolve) => (this.onWaiting = resolve));
    if (this.wanted !== undefined) this.answerRead(this.wanted);
    const outcome = await Promise.race([this.ended, waiting]);
    const { errorOutput, error, unclosed } = this;
    const hasReturns = this.opening.addsReturns && process.platform === 'win32';
    const parts = this.parts.map(([kind, text]): Part => {
      return [kind, hasReturns && kind === 'printed' ? text.replaceAll('\r\n', '\n') : text];
    });
    return {
      unclosed,
      parts,
      errorOutput,
      ...(error && { error }),
      cellErrors: this.cellErrors,
      ...this.watch,
      ...(outcome ?? { exitCode: 0, waits: true }),
    };
  }

  async abandon(): Promise<void> {
    this.child.kill('SIGKILL');
    await this.ended;
  }

  private async untilEnded(): Running['ended'] {
    const { child } = this;
    const closed = new Promise<false>((resolve) => child.on('close', () => resolve(false)));
    const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals | null];
    const late = new Promise<true>((resolve) => setTimeout(resolve, lingerMilliseconds, true));
    const lingers = await Promise.race([closed, late]);
    for (const stream of child.stdio) stream?.destroy();
    return signal
      ? { exitCode: 128 + constants.signals[signal], signal, lingers }
      : { exitCode: (code ?? 0) & 255, lingers };
  }

  private async hear(told: Told): Promise<void> {
    const { prompt, reads, error, cellError, unclosed = false, watched, endless } = told;
    // What it wrote before it spoke is in the pipes, and a whole turn of the loop reads that.
    await nextTurn();
    await nextTurn();
    this.error ??= error;
    if (watched ?? endless) this.watch = { watched, endless };
    if (cellError) this.cellErrors.push({ error: cellError });
    this.unclosed ||= unclosed;
    if (prompt !== undefined) this.show('prompt', prompt);
    if (reads === undefined) this.channel.write('{}\n');
    else this.answerRead(reads);
  }

  private answerRead(index: number): void {
    const line = this.lines[index];
    this.wanted = line === undefined && this.staysOpen ? index : undefined;
    if (this.wanted !== undefined) return this.onWaiting?.();
    this.parts.push(['typed', line === undefined ? '' : `${line}\n`]);
    this.channel.write('{}\n');
  }

  private show(kind: Part[0], text: string): void {
    const last = this.parts.at(-1);
    if (last?.[0] === kind) last[1] += text;
    else this.parts.push([kind, text]);
    this.count('shown', text);
  }

  private warn(text: string): void {
    // What follows an uncaught error is the interpreter's own account of it.
    if (!this.error) this.errorOutput += text.slice(0, keptErrorLength - this.errorOutput.length);
    this.count('errors', text);
  }

  private count(stream: keyof Running['sizes'], text: string): void {
    this.sizes[stream] += Buffer.byteLength(text);
    if (this.sizes[stream] <= this.opening.outputLimit) return;
    this.giveUp(this.parts.flatMap(([kind, part]) => (kind === 'typed' ? [] : part)).join(''));
  }
}
