import { availableParallelism, tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { NoSandboxError } from '../classroom/grade-class.ts';
import { describeInterpreters, openMachine, type MachineOptions } from '../languages/machine.ts';
import { counted } from '../reports/wording.ts';
import { Cleanup } from '../sandbox/cleanup.ts';
import { makeScratch } from '../sandbox/scratch.ts';
import { connect, type Connection, type QueueAddress } from './connection.ts';
import { LoadedExercises } from './loaded-exercises.ts';
import type { Ticket } from './messages.ts';
import {
  heartbeatMs,
  leave,
  newMember,
  present,
  queueName,
  releaseOf,
  sign,
  type Member,
  type Setup,
} from './presence.ts';
import { processJob } from './processor.ts';
import { stallOptions } from './retries.ts';
import { Turns } from './turns.ts';
import { describeSetup } from './worker-group.ts';

export interface WorkerOptions extends QueueAddress, MachineOptions {
  /** How many submissions are graded at once. Default: one for each core. */
  readonly jobs?: number;
  readonly notify: (text: string) => void;
  /** Abort it where students' processes may have been killed from outside: see `WorkerContext`. */
  readonly doubt: AbortSignal;
}

export interface RunningWorker {
  /** Finishes the jobs under way. Gives the number of jobs done in all. */
  stop(): Promise<number>;
}

export async function startWorker(options: WorkerOptions): Promise<RunningWorker> {
  const { jobs = availableParallelism(), notify, doubt } = options;
  const setup = await examineSetup(options);
  const member = newMember({ jobs, setup });
  const connection = await connect(options);
  const { redis, bullmq, shared, shown } = connection;
  const cleanup = new Cleanup();
  const scratch = makeScratch(resolve(tmpdir()), cleanup);
  const exercises = new LoadedExercises(
    scratch.root,
    { ...options, sandbox: setup.sandbox },
    notify,
  );
  const context = { connection, name: member.name, exercises, turns: new Turns(), doubt };
  let done = 0;

  const worker = new bullmq.Worker<Ticket>(
    queueName(member, setup),
    async (job) => {
      if (await processJob(job, context)) done++;
    },
    { ...shared, ...stallOptions, concurrency: jobs, runRetryDelay: heartbeatMs },
  );
  // These are lost connections, which the heartbeat tells of, and lost locks, whose jobs are redone.
  worker.on('error', () => undefined);
  const stopHeartbeat = startHeartbeat(connection, member, notify);
  notify(`Ready for ${counted(jobs, 'job')} at once from ${shown}: ${describeSetup(setup)}.`);

  return {
    async stop() {
      // Without Redis no answer can be delivered, and nothing would end.
      const lost = new Promise((resolve) => redis.once('close', resolve));
      if (redis.status === 'ready') await Promise.race([worker.close(), lost]);
      stopHeartbeat();
      if (redis.status === 'ready') {
        await Promise.race([leave(redis, 'workers', member).catch(() => undefined), lost]);
      }
      void worker.close(true);
      redis.disconnect();
      await exercises.close();
      await scratch.remove();
      await cleanup.dismiss();
      return done;
    },
  };
}

async function examineSetup(options: MachineOptions): Promise<Setup> {
  const machine = await openMachine({ ...options, untrusted: true });
  await machine.close();
  const { sandbox } = machine;
  if (sandbox === 'none' && options.sandbox !== 'none') throw new NoSandboxError();
  return { sandbox, interpreters: await describeInterpreters({ ...options, sandbox }) };
}

/** Gives the function that stops it. */
function startHeartbeat(
  { redis, shown, unusable }: Connection,
  worker: Member,
  notify: (text: string) => void,
): () => void {
  let stopped = false;
  let trouble: string | undefined;
  const tell = (now: string | undefined): void => {
    if (now !== trouble && !stopped) notify(now ?? 'The queue works again.');
    trouble = now;
  };
  redis.on('close', () => tell(`Redis at ${shown} does not answer. Waiting for it.`));

  async function beat(): Promise<void> {
    let known = new Set<string>();
    while (!stopped) {
      try {
        const [, runs] = await Promise.all([
          sign(redis, 'workers', worker),
          present(redis, 'runs'),
        ]);
        tell(undefined);
        for (const run of runs) {
          if (known.has(run.id) || releaseOf(run) === releaseOf(worker)) continue;
          const why = `its version is ${releaseOf(run)}, and this one is ${releaseOf(worker)}`;
          notify(`The run on ${run.name} is refused: ${why}.`);
        }
        known = new Set(runs.map(({ id }) => id));
      } catch (error) {
        tell(unusable(error));
      }
      await sleep(heartbeatMs, undefined, { ref: false });
    }
  }

  void beat();
  return () => (stopped = true);
}
