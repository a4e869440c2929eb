// Code that is right for Microsoft's compiler or on Windows may need a second try. Each remedy is
// used only where gcc asks for it, since it could break a program that is right as it is.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, posix } from 'node:path';
import type { BuildRequest } from '../../../runner/build-messages.ts';
import { headers, out, type Outcome } from './gcc.ts';

/** Gives more flags, or nothing where it does not apply. */
type Remedy = (said: string, request: BuildRequest) => string[] | undefined;

const mostTries = 8;
const made = `${out}/include`;

export function withRemedies(
  request: BuildRequest,
  compile: (more: readonly string[]) => Outcome,
): Outcome & { readonly more: readonly string[] } {
  let last = { ...compile([]), more: [] as string[] };
  for (let tries = 1; tries < mostTries; tries++) {
    const { said, succeeded } = last;
    const added = [findHeader, declareExtras, dropExtensions]
      .map((remedy) => remedy(said, request))
      .find(Boolean);
    if (!added) break;
    const more = [...last.more, ...added];
    const next = { ...compile(more), more };
    // The name was the student's own, and is defined further down.
    if (succeeded && !next.succeeded) return { ...compile(last.more), more: last.more };
    if (next.said === said) break;
    last = next;
  }
  return last;
}

/** Headers of Windows that programs include out of habit, and seldom use. */
const unused = /^(stdafx|pch|targetver|dos|io|process|direct)\.h$/;
/** Those of Turbo C++, which had no namespaces. */
const early = /^(iostream|fstream|iomanip)\.h$/;

/** Windows does not mind capitals or backslashes in a header's name, and an IDE finds it in any folder. */
const findHeader: Remedy = (said, { files }) => {
  const [, name] = /fatal error: (.+): No such file/.exec(said) ?? [];
  if (!name || name.includes('..') || name.startsWith('/') || existsSync(`${made}/${name}`))
    return undefined;
  const plain = name.toLowerCase().replaceAll('\\', '/');
  const own = files.find(
    ({ path }) => posix.basename(path).toLowerCase() === posix.basename(plain),
  );
  if (!own && plain === name && !unused.test(name) && !early.test(name)) return undefined;
  const target = own
    ? `"${process.cwd()}/${own.path}"`
    : unused.test(plain)
      ? '<tchar.h>'
      : `<${plain}>`;
  mkdirSync(dirname(`${made}/${name}`), { recursive: true });
  writeFileSync(
    `${made}/${name}`,
    early.test(plain)
      ? `#include <${plain.slice(0, -2)}>\nusing namespace std;\n`
      : `#include ${target}\n`,
  );
  return ['-idirafter', made];
};

/** Such as `scanf_s`. A student may define a function of that name, so none is declared unasked. */
const declareExtras: Remedy = (said) => {
  const undeclared =
    /(?:implicit declaration of function|unknown type name) '(\w+)'|'(\w+)' (?:was not declared|undeclared|does not name a type)/g;
  const names = [...said.matchAll(undeclared)].map(([, one, other]) => `REDINK_${one ?? other}`);
  const offered =
    names.length > 0 ? readFileSync(`${headers}/redink-extras.h`, 'utf8').split(/\s+/) : [];
  const wanted = names.filter((name) => offered.includes(name));
  return wanted.length > 0
    ? [...wanted.map((name) => `-D${name}`), '-include', `${headers}/redink-extras.h`]
    : undefined;
};

/** A student's own `getline` or `y1` clashes with one that only GNU's library has. */
const dropExtensions: Remedy = (said, { standard, language }) => {
  const clash =
    /error: (conflicting types|'\w+' redeclared as different).*\n(.*\n){0,3}\/.*note: previous decl/;
  return !standard && language === 'c' && clash.test(said) ? ['-std=c17'] : undefined;
};
