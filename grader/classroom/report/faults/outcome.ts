// What a failure comes to, whatever the student's language, locale and file name.
import { sourceExtensionPattern } from '../../../languages/registry.ts';
import type { Failure } from '../../../model/results.ts';
import { neutralValue } from '../../../transcript/neutral.ts';

const command = new RegExp(String.raw`^\$ .*?\.(${sourceExtensionPattern})\b`, 'gm');

/** The numbers that went in, and what came out. Names are left out, since they are translated. */
export function outcomeOf(failure: Failure): string {
  const { reason, diagnosis, transcript, expected, actual, input } = failure;
  const numbers = transcript.replace(command, '').match(/(?<![\p{L}\d_])-?\d+(\.\d+)?/gu);
  const came = [errorTypeIn(expected) ?? neutralValue(expected), neutralValue(impersonal(actual))];
  return JSON.stringify([reason, diagnosis, numbers?.map(Number), input, came]);
}

export function errorTypeIn(text: string): string | undefined {
  return /^(?:Uncaught )?(\w*(?:Error|Exception))(?::|$)/m.exec(text)?.[1];
}

/** Drops what differs between two runs of one mistake. */
export function impersonal(text: string): string {
  return text.replace(/\b0x[\da-f]{6,}\b/gi, '0x').replace(/<[\w.]+\.(\w+ object at)/g, '<$1');
}
