// Watches a program in its own process: for a loop that cannot end or, if asked, line by line.
import type { ProgramRequest } from '../../../runner/protocol.ts';
import { leave } from '../../programs/channel.ts';
import { ours } from './built-ins.ts';
import { tell, type TellingKeyboard } from './node-teller.ts';
import { probesFor, StepWatch } from './step-watch.ts';

export function watchProgram({ watch, lines }: ProgramRequest, keyboard: TellingKeyboard): void {
  let length = 0;
  let uncaught: unknown;
  const report = (): void => ours(() => tell({ ...watching.end(uncaught) }));
  // Without an exception, since the program could catch any.
  const stop = (): never => (report(), leave(1));
  const watching: StepWatch = new StepWatch(watch, () => length, stop);
  Object.defineProperty(globalThis, '$redink', { value: probesFor });
  if (!watch) return;

  const { stdout } = process;
  const real = stdout.write.bind(stdout) as (...args: unknown[]) => boolean;
  const write = (chunk: unknown, ...rest: unknown[]): boolean => {
    length += String(chunk).length;
    return real(chunk, ...rest);
  };
  // A `write` of the stream's own would be taken for the program's.
  Object.setPrototypeOf(
    stdout,
    Object.assign(Object.create(Object.getPrototypeOf(stdout) as object) as object, { write }),
  );
  keyboard.onPrompt = (text) => (length += text.length);
  keyboard.atRead = (index) => (index === lines ? watching.soFar() : undefined);
  process.on('uncaughtExceptionMonitor', (error) => (uncaught = error));
  process.on('exit', report);
}
