import type { TestContext } from 'vitest';
import { trySandbox } from '../../grader/sandbox/open.ts';
import type { SandboxName } from '../../grader/sandbox/types.ts';
import { skipUnless } from './programs.ts';

const known = new Map<SandboxName, Promise<boolean>>();

async function works(name: SandboxName): Promise<boolean> {
  const tried = await trySandbox(name, { secrets: [] });
  if ('sandbox' in tried) await tried.sandbox.close();
  return 'sandbox' in tried;
}

export async function needSandbox(context: TestContext, name: SandboxName): Promise<void> {
  if (!known.has(name)) known.set(name, works(name));
  skipUnless(context, await known.get(name), `the ${name} sandbox`);
}
