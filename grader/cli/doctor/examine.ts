import { families } from '../../languages/families.ts';
import { familyIds, findInterpreter, toolchains } from '../../languages/machine.ts';
import { isCompiledFamily } from '../../languages/registry.ts';
import type { Installed, InterpreterChoices } from '../../languages/toolchain.ts';
import { denoInterpreter, versionInDeno } from '../../languages/wasm/in-deno.ts';
import { InputError, messageOf } from '../../model/errors.ts';
import { defaultLimits } from '../../model/limits.ts';
import { Connection } from '../../runner/connection.ts';
import { trySandbox } from '../../sandbox/open.ts';
import { trial, type TrialRun } from '../../sandbox/trial.ts';
import { sandboxesBestFirst, type Sandbox, type SandboxName } from '../../sandbox/types.ts';
import { examineCompilers, type CompilerHealth } from './compilers.ts';

export interface Health {
  readonly interpreters: readonly InterpreterHealth[];
  readonly compilers: readonly CompilerHealth[];
  /** The best first. */
  readonly sandboxes: readonly SandboxHealth[];
}

type InterpreterHealth = { readonly name: string } & (Installed | { readonly problem: string });

export interface SandboxHealth {
  readonly name: SandboxName;
  /** Whether it opens, which is what `auto` goes by. An interpreter may still fail in it. */
  readonly opens: boolean;
  readonly problems: readonly string[];
  readonly caveats: readonly string[];
}

/** Starts each interpreter in each sandbox. */
export async function examine(choices: InterpreterChoices): Promise<Health> {
  const interpreters: InterpreterHealth[] = [];
  for (const id of familyIds.filter((each) => !isCompiledFamily(each)))
    interpreters.push({
      name: toolchains[id].name,
      ...(await findInterpreter(toolchains[id], choices).catch(asProblem)),
    });
  const trials = new Map(
    interpreters.flatMap((each) =>
      'trial' in each && each.trial ? [[each.name, each.trial]] : [],
    ),
  );
  const sandboxes = [];
  for (const name of sandboxesBestFirst) sandboxes.push(await examineSandbox(name, trials));
  const best = sandboxes.find(({ opens, name }) => opens && name !== 'deno')?.name;
  return {
    interpreters,
    sandboxes,
    compilers: await examineCompilers({ ...choices, sandbox: best }),
  };
}

async function examineSandbox(
  name: SandboxName,
  trials: ReadonlyMap<string, TrialRun>,
): Promise<SandboxHealth> {
  const attempt = await trySandbox(name, { secrets: [] }).catch(asProblem);
  if ('problem' in attempt) return { name, opens: false, problems: [attempt.problem], caveats: [] };
  const { sandbox } = attempt;
  const problems = await (name === 'deno' ? tryWorkers(sandbox) : tryInterpreters(sandbox, trials));
  await sandbox.close();
  return { name, opens: true, problems, caveats: sandbox.caveats ?? [] };
}

async function tryWorkers(sandbox: Sandbox): Promise<string[]> {
  const problems = [];
  for (const { id, name } of Object.values(families).filter(({ id }) => versionInDeno(id))) {
    try {
      const { launch } = await denoInterpreter(sandbox, id, defaultLimits, {});
      await (await Connection.open(launch, defaultLimits)).close();
    } catch (error) {
      problems.push(`${name} does not start in it: ${messageOf(error)}`);
    }
  }
  return problems;
}

async function tryInterpreters(
  sandbox: Sandbox,
  trials: ReadonlyMap<string, TrialRun>,
): Promise<string[]> {
  const problems = [];
  for (const [language, program] of trials) {
    try {
      const output = await trial((spec) => sandbox.start(spec), program);
      if (output.trim() !== '42') problems.push(`${language} gives wrong output in it`);
    } catch (error) {
      problems.push(`${language} does not start in it: ${messageOf(error)}`);
    }
  }
  return problems;
}

function asProblem(error: unknown): { readonly problem: string } {
  if (error instanceof InputError) return { problem: error.message };
  throw error;
}
