// Which workers grade a run. A grade must not depend on the machine that happens to get the job,
// so a run keeps to workers of its own build that are all set up alike.
import { familyIds, toolchains } from '../languages/machine.ts';
import { isCompiledFamily } from '../languages/registry.ts';
import type { SandboxChoice } from '../sandbox/types.ts';
import { queueName, releaseOf, type Member, type Setup } from './presence.ts';

export interface WorkerGroup {
  readonly queue: string;
  readonly setup: Setup;
  /** How many jobs its workers take at once. */
  readonly capacity: number;
}

/** The largest, but any with a sandbox goes first, and then any with more interpreters. */
export function chooseGroup(
  workers: readonly Member[],
  run: Member,
  sandbox: SandboxChoice,
): WorkerGroup | undefined {
  const groups = workers.flatMap((worker): WorkerGroup[] => {
    if (!worker.offer || unfit(worker, run, sandbox)) return [];
    const queue = queueName(worker, worker.offer.setup);
    return [{ queue, setup: worker.offer.setup, capacity: capacityOf(workers, queue) }];
  });
  const merit = ({ setup }: WorkerGroup): number =>
    100 * Number(setup.sandbox !== 'none') + Object.keys(setup.interpreters).length;
  return groups.sort(
    (one, other) =>
      merit(other) - merit(one) ||
      other.capacity - one.capacity ||
      one.queue.localeCompare(other.queue),
  )[0];
}

export function capacityOf(workers: readonly Member[], queue: string): number {
  return workers.reduce((sum, worker) => {
    const { offer } = worker;
    return sum + (offer && queueName(worker, offer.setup) === queue ? offer.jobs : 0);
  }, 0);
}

/** A sentence for each worker that gets no jobs from this run. */
export function refusals(
  workers: readonly Member[],
  run: Member,
  sandbox: SandboxChoice,
  group: WorkerGroup | undefined,
): string[] {
  return workers.flatMap((worker) => {
    const why = unfit(worker, run, sandbox) ?? (group && unlike(worker, group));
    return why ? [`The worker on ${worker.name} is refused: ${why}.`] : [];
  });
}

export function describeSetup({ sandbox, interpreters }: Setup): string {
  const versions = familyIds.flatMap((id) => {
    const { name } = toolchains[id];
    if (interpreters[name]) return `${name} ${interpreters[name].version}`;
    return isCompiledFamily(id) ? [] : `no ${name}`;
  });
  return [`sandbox ${sandbox}`, ...versions].join(', ');
}

function unfit(worker: Member, run: Member, sandbox: SandboxChoice): string | undefined {
  if (releaseOf(worker) !== releaseOf(run)) {
    return `its version is ${releaseOf(worker)}, and this one is ${releaseOf(run)}`;
  }
  const its = worker.offer?.setup.sandbox;
  const anyWillDo = sandbox === 'auto' || sandbox === 'none';
  return anyWillDo || its === sandbox ? undefined : `its sandbox is ${its}, not ${sandbox}`;
}

function unlike(worker: Member, group: WorkerGroup): string | undefined {
  if (!worker.offer || queueName(worker, worker.offer.setup) === group.queue) return undefined;
  const [its, theirs] = [describeSetup(worker.offer.setup), describeSetup(group.setup)];
  return its === theirs
    ? "it has other packages than this run's workers have"
    : `it has ${its}, and this run's workers have ${theirs}`;
}
