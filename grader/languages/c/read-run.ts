// What supervisor/ leaves to the grader: reading bytes as text, and a crash as an error.
import type { WireRun } from '../../runner/protocol.ts';
import { bytesIn } from '../../text/bytes.ts';
import { decodeText } from '../../text/decode.ts';
import { errorBehind } from './crash.ts';

export function readRun({ parts, crash, ...ran }: WireRun): WireRun {
  const errorOutput = textOf(ran.errorOutput);
  const error = ran.error ?? (crash && errorBehind(crash, errorOutput));
  return {
    ...ran,
    parts: parts.map(([kind, part]) => [kind, kind === 'printed' ? textOf(part) : part]),
    errorOutput,
    ...(error && { error }),
  };
}

/** A program may print the Windows-1252 of its source beside the UTF-8 that was typed. */
function textOf(bytes: string): string {
  return bytes.replace(/[\x80-\xff]+/g, (run) => decodeText(bytesIn(run)));
}
