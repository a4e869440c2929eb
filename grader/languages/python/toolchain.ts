import { supervised } from '../programs/supervised.ts';
import { withSize } from '../start-up.ts';
import type { Start, Toolchain } from '../toolchain.ts';
import { bootstrap, findPython } from './interpreter.ts';

/** A machine may need these for numpy to run right, and one without the others can make it crash. */
const tuning = Object.entries(process.env).filter(([name]) => name.startsWith('OPENBLAS_'));

const env = {
  ...(Object.fromEntries(tuning) as Record<string, string>),
  PYTHONHASHSEED: '0',
  PYTHONUTF8: '1',
  // Numeric libraries would start a thread for each core, and plotting would want a screen.
  OMP_NUM_THREADS: '1',
  OPENBLAS_NUM_THREADS: '1',
  MKL_NUM_THREADS: '1',
  MPLBACKEND: 'Agg',
};

export const pythonToolchain: Toolchain = {
  name: 'Python',
  option: 'python',
  async find(choice) {
    const { executable, version, packages, readable, site, harness, forks } =
      await findPython(choice);
    const common = { command: executable, env, readable, threads: 0 };
    const compiled = withSize(Buffer.from(harness, 'hex'));
    /** Calls the module's `serve`. */
    const argsOf = (module: string, channel: Start['channel'], before = ''): string[] => {
      const code = `${bootstrap(channel)}main = __import__("${module}")\n${before}main.serve(stream)`;
      return ['-S', '-B', '-c', code, ...site];
    };
    const startOf = (module: string, channel: Start['channel']): Start => ({
      ...{ ...common, channel, harness: compiled },
      args: argsOf(module, channel),
    });
    /** Its template calls the module's `warm_up`. */
    const copied = (module: string, frameworks: readonly string[] = []): Start => {
      const warmUp = `lambda: main.warm_up(*${JSON.stringify(frameworks)})`;
      const copying = `__import__("redink_template").serve(${warmUp})\n`;
      return { ...startOf(module, 'stdio'), templateArgs: argsOf(module, 'stdio', copying) };
    };
    const forker = { ...copied('redink_supervisor'), threads: 1 };
    // math is a shared library in most builds, so it shows that those can be loaded.
    const trial = {
      command: executable,
      args: ['-S', '-s', '-c', 'import math; print(6 * 7)'],
      readable,
    };
    return {
      version,
      executable,
      packages,
      trial,
      start: (_, frameworks) => Promise.resolve(copied('redink_harness', frameworks)),
      supervisor: (limits) =>
        forks ? Promise.resolve(forker) : supervised(startOf('redink_start_up', 'fd3'), limits),
    };
  },
};
