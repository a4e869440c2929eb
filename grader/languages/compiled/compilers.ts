// The compilers of one family. They stay alive for a whole class, since they run no student's code.
import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import { defaultLimits, megabyte, type Limits } from '../../model/limits.ts';
import type { BuildRequest, Built } from '../../runner/build-messages.ts';
import { Connection, type Launch } from '../../runner/connection.ts';
import { digest } from '../../system/digest.ts';
import { remember } from '../../text/memoize.ts';

/** Not the exercise's: one large header takes longer than most steps may. See docs/compiled.md. */
const limits: Limits = {
  ...defaultLimits,
  step: 30,
  memory: 2048 * megabyte,
  disk: 256 * megabyte,
};
/** Visible and hidden checks ask for the same build, one right after the other. */
const keptBuilds = 32;

export class Compilers {
  private readonly idle: Connection[] = [];
  private readonly builds = new Map<string, Promise<Built>>();
  private readonly inTurn: LimitFunction;

  constructor(
    private readonly launcher: (limits: Limits) => Launch,
    most = Infinity,
  ) {
    this.inTurn = pLimit(Math.min(most, availableParallelism()));
  }

  build(request: BuildRequest): Promise<Built> {
    const [oldest] = this.builds.keys();
    if (oldest && this.builds.size > keptBuilds) this.builds.delete(oldest);
    const key = digest(JSON.stringify(request));
    return remember(this.builds, key, () =>
      this.inTurn(() => this.ask(request, this.idle.pop())).catch((error: unknown) => {
        this.builds.delete(key);
        throw error;
      }),
    );
  }

  private async ask(request: BuildRequest, used?: Connection): Promise<Built> {
    const compiler = used ?? (await Connection.open(this.launcher(limits), limits));
    const { events, stop, errorOutput = '' } = await compiler.ask(request, 0, limits.step);
    const built = events[0]?.built;
    if (built && !stop) {
      this.idle.push(compiler);
      return built;
    }
    await compiler.close();
    // What earlier builds left behind is not this one's fault.
    if (used && stop?.reason !== 'timeout') return this.ask(request);
    if (!stop || stop.reason === 'crash') {
      // This becomes a note in every student's row, so it has no room for a stack trace.
      const said = errorOutput.split('\n').find((line) => /^\S/.test(line)) ?? '';
      const event = stop?.message ?? 'gave no answer';
      throw new Error(`The compiler ${event}. ${said.slice(0, 200)}`.trim());
    }
    const error = { file: request.entry, line: 0, message: `compiling ${stop.message}` };
    return { files: [], errors: [error], warnings: [] };
  }
}
