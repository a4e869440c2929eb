// An interpreter that has started, and that copies itself into a new sandbox for each job:
//
//   bwrap, bwrap (init)      as for any job, but with the right to make namespaces
//     the template           reads our orders, and never anything of a student's
//       first process        of the job's own namespaces; when it dies the kernel kills the rest
//         the job
//
// Its pipes and processes are reached through the /proc of the template's sandbox.
import { closeSync, constants, openSync } from 'node:fs';
import { Socket } from 'node:net';
import { ErrorOutput } from '../error-output.ts';
import { meter } from '../linux/meter.ts';
import type { Bounds } from '../linux/programs.ts';
import type { Confined, Ending, ProcessSpec } from '../types.ts';
import { sample } from './supervise.ts';

/** What a copy's sandbox is made from. */
export interface Settings {
  /** Without one, it gets a user namespace. */
  readonly user: number | undefined;
  readonly bounds: Bounds;
  readonly scratchFolder: string;
  readonly diskBytes: number;
  /** The permissions of each folder to make in the scratch folder. */
  readonly folders: Readonly<Record<string, number>>;
  readonly workingFolder: string;
  /** In hex. */
  readonly filter: string;
  readonly cloneCall: number;
}

interface Started {
  readonly pid: number;
  /** The template's descriptors for the job's input, output and errors. */
  readonly pipes: readonly [number, number, number];
  readonly problem: string;
}

/** A job, and the id of its sandbox's first process, which is known once the job runs. */
export interface Wrapped extends Confined {
  readonly init: () => number | undefined;
}

/** A template without jobs is stopped, so that it keeps no program from ending. */
const idleMilliseconds = 2000;

export class Template {
  /** Set once it has ended, or was told to. */
  isOver = false;
  readonly ended: Promise<void>;
  private jobs = 0;
  private idle: NodeJS.Timeout | undefined;
  private readonly waiting: ((reply: unknown) => void)[] = [];
  private readonly process: Wrapped;
  private readonly greeting = this.nextReply<{ pid: number }>();
  private unfinished = '';

  constructor(start: (onData: ProcessSpec['onData']) => Wrapped) {
    this.process = start((chunk) => this.receive(chunk));
    this.ended = this.process.ended.then(() => {
      this.isOver = true;
      for (const resolve of this.waiting.splice(0)) resolve(undefined);
    });
  }

  /** Undefined where this machine does not let it make one. Nothing has run then. */
  async copy(settings: Settings, spec: ProcessSpec): Promise<Confined | undefined> {
    clearTimeout(this.idle);
    this.jobs++;
    const job = await this.startJob(settings, spec);
    void Promise.resolve(job?.ended).then(() => {
      if (--this.jobs === 0)
        this.idle = setTimeout(() => void this.stop(), idleMilliseconds).unref();
    });
    return job;
  }

  stop(): Promise<void> {
    this.isOver = true;
    return this.process.stop();
  }

  private async startJob(settings: Settings, spec: ProcessSpec): Promise<Confined | undefined> {
    const greeting = await this.greeting;
    const started = greeting && (await this.ask<Started>({ start: settings }));
    if (!greeting || !started) return undefined;
    const { pid, pipes, problem } = started;
    const proc = `/proc/${this.process.init()}/root/proc`;
    const ends = problem ? undefined : openPipes(`${proc}/${greeting.pid}/fd`, pipes);
    if (!ends) return void (await this.ask({ pid, collect: true }));

    const [input, output, errors] = ends;
    const errorOutput = new ErrorOutput();
    output.on('data', spec.onData);
    errors.on('data', (chunk: Buffer) => errorOutput.add(chunk));
    const drained = new Promise((resolve) => output.on('close', resolve));
    let runs = true;
    const ended = new Promise((resolve) => errors.on('close', resolve)).then(
      async (): Promise<Ending> => {
        runs = false;
        const collected = await this.ask<{ code: number }>({ pid, collect: true });
        await drained;
        input.destroy();
        const { code = null } = collected ?? {};
        return { code, signal: null, errorOutput: errorOutput.toString(), isOurs: !collected };
      },
    );
    return {
      ended,
      send: (data) => void (input.writable && input.write(data)),
      usage: meter(spec.limits, () => (runs ? sample(`${proc}/${pid}`) : undefined)),
      stop: async () => {
        if (runs) this.order({ pid, collect: false });
        await ended;
      },
    };
  }

  private order(order: object): void {
    this.process.send(`${JSON.stringify(order)}\n`);
  }

  private ask<Reply>(order: object): Promise<Reply | undefined> {
    this.order(order);
    return this.nextReply();
  }

  private nextReply<Reply>(): Promise<Reply | undefined> {
    return new Promise((resolve) => {
      if (this.isOver) resolve(undefined);
      else this.waiting.push((reply) => resolve(reply as Reply));
    });
  }

  private receive(chunk: Uint8Array): void {
    const lines = (this.unfinished + Buffer.from(chunk).toString()).split('\n');
    this.unfinished = lines.pop() ?? '';
    for (const line of lines) this.waiting.shift()?.(JSON.parse(line));
  }
}

function openPipes(folder: string, pipes: Started['pipes']): [Socket, Socket, Socket] | undefined {
  const opened: number[] = [];
  try {
    for (const [index, pipe] of pipes.entries()) {
      const direction = index === 0 ? constants.O_WRONLY : constants.O_RDONLY;
      opened.push(openSync(`${folder}/${pipe}`, direction | constants.O_NONBLOCK));
    }
  } catch {
    for (const descriptor of opened) closeSync(descriptor);
    return undefined;
  }
  // A broken pipe only means that the job is gone, which `ended` reports.
  return opened.map((fd, index) =>
    new Socket({ fd, writable: index === 0, readable: index > 0 }).on('error', () => undefined),
  ) as [Socket, Socket, Socket];
}
