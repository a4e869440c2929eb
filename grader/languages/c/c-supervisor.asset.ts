// The supervisor of C and C++ programs. Its argument is the folder of gcc's tools.
import { decodeText } from '../../text/decode.ts';
import { crash } from '../programs/channel.ts';
import type { Ran } from '../programs/running.ts';
import { supervise } from '../programs/supervise.ts';
import { errorBehind } from './crash.ts';
import { programName, type COpenRequest } from './opening.ts';

const [tools = ''] = process.argv.slice(1);

supervise((opening, run, root) => {
  const { usesChance, isConcurrent, readsWide } = opening as COpenRequest;
  const program = `${root}/${programName}`;
  // In the order of `struct settings`, in kit/kit.h.
  const switches = [usesChance || run.pinClock, run.staysOpen, run.piped, isConcurrent, readsWide];
  return {
    command: [program, ...(run.args ?? [])],
    greeting: Buffer.from(`${run.seed} ${switches.map((on) => (on ? 1 : 0)).join(' ')}\n`),
    encoding: 'latin1',
    finish(bytes, fatal) {
      const ran = decoded(bytes);
      const error = ran.error ?? errorBehind(fatal, ran.errorOutput, program, tools);
      return { ...ran, ...(error && { error }) };
    },
  };
}).catch(crash);

/** A program may print the Windows-1252 of its source beside the UTF-8 that was typed. */
function decoded(ran: Ran): Ran {
  const text = (bytes: string): string =>
    bytes.replace(/[\x80-\xff]+/g, (run) => decodeText(Buffer.from(run, 'latin1')));
  return {
    ...ran,
    parts: ran.parts.map(([kind, part]) => [kind, kind === 'printed' ? text(part) : part]),
    errorOutput: text(ran.errorOutput),
  };
}
