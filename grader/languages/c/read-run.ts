// What supervisor/ leaves to the grader: reading bytes as text, and a crash as an error.
import type { WireRun } from '../../runner/protocol.ts';
import { decodeText } from '../../text/decode.ts';
import { errorBehind } from './crash.ts';

export function readRun({ parts, files, crash, ...ran }: WireRun): WireRun {
  const errorOutput = textOf(ran.errorOutput);
  const error = ran.error ?? (crash && errorBehind(crash, errorOutput));
  return {
    ...ran,
    parts: parts.map(([kind, part]) => [kind, kind === 'printed' ? textOf(part) : part]),
    files: Object.fromEntries(
      Object.entries(files).map(([name, text]) => [name, text.replaceAll('\r\n', '\n')]),
    ),
    errorOutput,
    ...(error && { error }),
  };
}

/** A program may print the Windows-1252 of its source beside the UTF-8 that was typed. */
function textOf(bytes: string): string {
  return bytes.replace(/[\x80-\xff]+/g, (run) =>
    decodeText(Uint8Array.from(run, (each) => each.charCodeAt(0))),
  );
}
