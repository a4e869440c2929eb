// Reads what gcc and its linker say.
import { posix } from 'node:path';
import type { BuildRequest, CompilerRemark } from '../../../runner/build-messages.ts';

const longestMessage = 300;

/** About a flag, a standard or a library, and not about any source. */
export function refusalIn(said: string): string | undefined {
  const pattern =
    /^(?:gcc|g\+\+|cc1(?:plus)?): (?:fatal )?error: (.*(?:option|argument|-std|-W).*)|: (cannot find -l.*)/m;
  const [, ofDriver, ofLinker] = pattern.exec(said) ?? [];
  return ofDriver ?? ofLinker;
}

/** There is always one. An error inside a library's header is put at the line that led there. */
export function errorsIn(said: string, { entry, files }: BuildRequest): CompilerRemark[] {
  const isOwn = ({ file }: CompilerRemark): boolean => files.some(({ path }) => path === file);
  const [error] = [
    ...remarksIn(said, /(?:fatal )?error: (.*)/),
    ...remarksIn(said, /(undefined reference .*)/),
  ];
  if (error && isOwn(error)) return [withAdvice(error, said)];
  const lacking = /undefined reference to `(.*)'/.exec(said)?.[1];
  const plain =
    lacking && (lacking === 'main' ? 'there is no function main' : `${lacking} is not defined`);
  const message = plain ?? error?.message ?? said.trim().split('\n')[0] ?? '';
  const [used] = [...remarksIn(said, / *(required from .*)/), ...includersIn(said)].filter(isOwn);
  return [{ file: entry, line: 0, ...used, message: message.slice(0, longestMessage) }];
}

export function warningsIn(said: string): CompilerRemark[] {
  // Habits that do no harm here.
  const harmless =
    /built-in function|implicit-int|implicit-function|pragma|parentheses around (?!assignment|comparison)|write-strings/;
  return remarksIn(said, /warning: (.*)/)
    .filter(({ message }) => !harmless.test(message))
    .map((each) => ({ ...each, message: each.message.replace(/ \[-W[^\]]*\]$/, '') }));
}

function remarksIn(said: string, message: RegExp): CompilerRemark[] {
  const pattern = new RegExp(
    String.raw`^(?:\S*ld: )?(.+?):(\d+):(?:\d+:|\(\S+\):)? ${message.source}`,
    'gm',
  );
  return [...said.matchAll(pattern)].map(([, file = '', line, text = '']) => ({
    file: posix.normalize(file),
    line: Number(line),
    message: text.replace(/`([^`']*)'/g, "'$1'").slice(0, longestMessage),
  }));
}

function includersIn(said: string): CompilerRemark[] {
  return [...said.matchAll(/ from (.+?):(\d+)[:,]$/gm)].map(([, file = '', line]) => ({
    file: posix.normalize(file),
    line: Number(line),
    message: '',
  }));
}

/** gcc knows which header has a missing name, and says so in a note of its own. */
function withAdvice(error: CompilerRemark, said: string): CompilerRemark {
  if (/^stray '\\\d|^extended character/.test(error.message))
    return { ...error, message: `${error.message}; is it a curly quote or a long dash?` };
  const notes = said.slice(said.indexOf('error: ') + 1).split('error: ')[0] ?? '';
  const [advice] = /did you forget to '#include <[^>]*>'\?/.exec(notes) ?? [];
  return advice ? { ...error, message: `${error.message}; ${advice}` } : error;
}
