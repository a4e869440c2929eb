import type { Job as BullJob } from 'bullmq';
import * as v from 'valibot';
import { InputError, messageOf } from '../model/errors.ts';
import { digest } from '../system/digest.ts';
import type { Connection } from './connection.ts';
import type { LoadedExercises } from './loaded-exercises.ts';
import { Mailbox } from './mailbox.ts';
import {
  decode,
  exerciseFilesSchema,
  submissionSchema,
  ticketSchema,
  type Answer,
  type ExerciseFiles,
  type Ticket,
} from './messages.ts';
import { notedAsAlone, stalledAlone } from './retries.ts';
import type { Turns } from './turns.ts';

/** Redis lost the exercise, or the run is over. A run that still wants the job sends it again. */
class ExerciseGone extends Error {}

interface WorkerContext {
  readonly connection: Connection;
  readonly name: string;
  readonly exercises: LoadedExercises;
  readonly turns: Turns;
  /** Once this is aborted, no result is delivered. */
  readonly doubt: AbortSignal;
}

/**
 * Leaves the job's answer in its run's mailbox, and gives false where it left none. BullMQ keeps
 * what this returns or throws, so neither may hold anything of a student's.
 */
export async function processJob(job: BullJob<Ticket>, context: WorkerContext): Promise<boolean> {
  const { connection, turns } = context;
  if (stalledAlone(job)) throw new connection.bullmq.UnrecoverableError('It stops workers.');
  const task = (): Promise<boolean> =>
    grade(job.id ?? '', v.parse(ticketSchema, job.data), context);
  return job.stalledCounter > 0 ? turns.alone(() => notedAsAlone(job, task)) : turns.shared(task);
}

async function grade(
  id: string,
  ticket: Ticket,
  { connection, name, exercises, doubt }: WorkerContext,
): Promise<boolean> {
  doubt.throwIfAborted();
  const mailbox = new Mailbox(connection.redis, ticket.run);
  const sent = await mailbox.get(`job:${id}`);
  if (sent === null) return false;

  async function fetchExercise(): Promise<ExerciseFiles> {
    const text = await mailbox.get('exercise').catch(() => null);
    if (text === null) throw new ExerciseGone();
    if (digest(text) !== ticket.exercise) throw new Error('The exercise arrived damaged.');
    return decode(exerciseFilesSchema, text, 'The exercise');
  }

  let answer: Answer;
  try {
    const { graded, ...submission } = decode(submissionSchema, sent, 'The hand-in');
    const job = { key: id, submission };
    const report = await exercises.use(ticket.exercise, fetchExercise, (pool) =>
      graded ? pool.repair(job, graded) : pool.grade(job),
    );
    answer = { report };
  } catch (error) {
    if (error instanceof ExerciseGone) return false;
    answer =
      error instanceof InputError
        ? { problem: `${error.message}\nThe worker on ${name} found this.` }
        : { fault: `The worker broke: ${messageOf(error)}` };
  }
  // BullMQ then gives the job to another worker.
  doubt.throwIfAborted();
  await mailbox.answer(id, exercises.withoutOwnFolders(JSON.stringify(answer)));
  return true;
}
