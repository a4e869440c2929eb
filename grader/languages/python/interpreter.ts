// Finds the real interpreter once, and has it compile the harness once.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';
import { InputError, messageOf } from '../../model/errors.ts';
import { cacheKey, readCache, writeCache } from '../../system/cache.ts';
import { readAsset } from '../../system/installation.ts';
import { outputOf } from '../start-up.ts';
import type { Start } from '../toolchain.ts';

export interface Python {
  /** Past any version manager's shim. */
  readonly executable: string;
  readonly version: string;
  /** Its own files and its packages. */
  readonly readable: readonly string[];
  /** Changes when a package is installed or removed. */
  readonly packages: string;
  /** The arguments for `bootstrap`: what the site module would have set. */
  readonly site: readonly string[];
  /** What `bootstrap` reads: the compiled harness, in hex. */
  readonly harness: string;
  readonly forks: boolean;
}

/** Makes the harness importable. Runs with `-S`, since the site module can cost more than the grading. */
export const bootstrap = (channel: Start['channel']): string => `
import sys, marshal
stream = ${channel === 'stdio' ? 'sys.stdin.buffer' : 'open(3, "rb", closefd=False)'}
modules = dict(marshal.loads(stream.read(int(stream.readline()))))
sys.prefix = sys.exec_prefix = sys.argv[1]
sys.path[:] = sys.argv[2:]
class Harness:
    find_spec = lambda name, *_: type(sys.__spec__)(name, Harness) if name in modules else None
    create_module = lambda spec: None
    def exec_module(module):
        module.__builtins__ = own_builtins
        exec(marshal.loads(modules[module.__name__]),  vars(module))
own_builtins = dict(vars(__builtins__))
sys.meta_path.insert(0, Harness)
`;

const oldest = [3, 9];

/** `choice` is an interpreter's name or path, or a virtual environment's folder. */
export function findPython(choice?: string): Promise<Python> {
  return choice ? probeChosen(choice) : probeUsual();
}

async function probeChosen(choice: string): Promise<Python> {
  const inside = ['bin/python', 'Scripts/python.exe', 'python.exe'].map((path) =>
    join(choice, path),
  );
  try {
    return await probe(inside.find((path) => existsSync(path)) ?? choice);
  } catch (error) {
    throw new InputError(`${choice} cannot be used as Python: ${messageOf(error)}.`);
  }
}

/** Windows' launcher `py` knows nothing of conda, and a bare `python` there may only open the Store. */
function usualCommands(): string[] {
  if (process.platform !== 'win32') return ['python3', 'python'];
  const { CONDA_PREFIX, VIRTUAL_ENV } = process.env;
  return CONDA_PREFIX || VIRTUAL_ENV ? ['python', 'py'] : ['py', 'python'];
}

async function probeUsual(): Promise<Python> {
  const problems: string[] = [];
  for (const command of usualCommands()) {
    try {
      return await probe(command);
    } catch (error) {
      problems.push(`${command}: ${messageOf(error)}`);
    }
  }
  throw new InputError(
    `This needs Python ${oldest.join('.')} or later, and there is none (${problems.join('; ')}).\n` +
      'Install it from https://www.python.org/downloads/ or with "sudo apt install python3", ' +
      'or name an interpreter with --python.',
  );
}

// These lines run on any version, and keep the current folder out of the search path.
const guard = `import sys; sys.path[:] = filter(None, sys.path)
if sys.version_info < (${oldest.join(', ')}): sys.exit("it is version " + sys.version.split()[0] + ", older than ${oldest.join('.')}")
`;
const identify = `${guard}print(sys.executable.encode(errors="replace").hex())`;
const describe = `${guard}import json; given = json.loads(sys.stdin.buffer.read()); exec(given["probe"]); describe(given["modules"])`;

interface Probed extends Python {
  /** The files and folders that change when it is replaced, or a package is installed. */
  readonly watched: readonly string[];
}

/** Asking which interpreter a command leads to is quick. The rest is kept until its packages change. */
async function probe(command: string): Promise<Python> {
  // A command that is an interpreter itself, and no shim, need not be asked.
  const direct = keptFor(which.sync(command, { nothrow: true }) ?? command);
  if (direct) return direct;
  const kept = keptFor(Buffer.from(await ask(command, ['-S', '-c', identify]), 'hex').toString());
  if (kept) return kept;
  const output = await ask(command, ['-c', describe], readAsset('python-harness.json'));
  // A package may print when the site module loads it.
  const python = JSON.parse(output.slice(output.lastIndexOf('\n{') + 1)) as Probed;
  writeCache(keyOf(python.executable), { python, stamp: stampOf(python) });
  return python;
}

function keyOf(executable: string): string {
  return cacheKey(['python', executable, process.env.PYTHONUSERBASE ?? '', process.env.HOME ?? '']);
}

function keptFor(executable: string): Python | undefined {
  const kept = readCache(keyOf(executable)) as { python: Probed; stamp: string } | undefined;
  return kept && kept.stamp === stampOf(kept.python) ? kept.python : undefined;
}

function stampOf({ watched }: Probed): string {
  return watched.map((path) => (existsSync(path) ? statSync(path).ctimeMs : '')).join();
}

async function ask(command: string, args: readonly string[], input = ''): Promise<string> {
  try {
    return await outputOf(command, ['-E', ...args], input);
  } catch (error) {
    const { code, stderr } = error as { code?: unknown; stderr?: string };
    const problem = code === 'ENOENT' ? 'not found' : stderr?.trim().split('\n').at(-1);
    throw new Error(problem || 'it does not answer as Python does', { cause: error });
  }
}
