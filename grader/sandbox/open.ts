import { InputError, messageOf } from '../model/errors.ts';
import { isolationAdvice } from './advice.ts';
import { openBubblewrap } from './bubblewrap/open.ts';
import { Cleanup } from './cleanup.ts';
import { openDeno } from './deno/open.ts';
import type { Mode, OpenMode } from './mode.ts';
import { openNone } from './none.ts';
import {
  sandboxesBestFirst,
  type Confined,
  type Sandbox,
  type SandboxChoice,
  type SandboxName,
  type SandboxOptions,
} from './types.ts';
import { openUser } from './user/open.ts';

const modes: Record<SandboxName, OpenMode> = {
  bubblewrap: openBubblewrap,
  user: openUser,
  deno: openDeno,
  none: openNone,
};

/**
 * Opens a sandbox that has just run a trial process. `auto` takes the best that works, but does
 * not pass over one that works and cannot hide these secrets: that is the user's to mend.
 */
export async function openSandbox(
  choice: SandboxChoice,
  options: SandboxOptions,
): Promise<Sandbox> {
  const best = sandboxesBestFirst.filter((name) => name !== 'deno' || options.untrusted);
  const candidates = choice === 'auto' ? best : [choice];
  let problem = '';
  for (const name of candidates) {
    const attempt = await trySandbox(name, options);
    if ('sandbox' in attempt) return attempt.sandbox;
    problem = `The ${name} sandbox does not work here: ${attempt.problem}`;
  }
  throw new InputError(`${problem}\n\n${isolationAdvice()}`);
}

/** Gives the sandbox, or the reason why this machine cannot have it. */
export async function trySandbox(
  name: SandboxName,
  options: SandboxOptions,
): Promise<{ readonly sandbox: Sandbox } | { readonly problem: string }> {
  const cleanup = new Cleanup();
  try {
    return { sandbox: track(name, await modes[name](options, cleanup), cleanup) };
  } catch (error) {
    await cleanup.dismiss();
    if (error instanceof InputError) throw error;
    return { problem: messageOf(error) };
  }
}

function track(name: SandboxName, mode: Mode, cleanup: Cleanup): Sandbox {
  const jobs = new Set<Promise<Confined>>();
  let closing: Promise<void> | undefined;
  const close = async () => {
    await Promise.allSettled([...jobs].map(async (job) => (await job).stop()));
    await mode.close?.();
    await cleanup.dismiss();
  };
  return {
    name,
    caveats: mode.caveats ?? [],
    async start(spec) {
      if (closing) throw new Error('The sandbox is closed.');
      const job = mode.start(spec);
      jobs.add(job);
      const forget = () => jobs.delete(job);
      job.then(({ ended }) => ended).then(forget, forget);
      return job;
    },
    close: () => (closing ??= close()),
  };
}
