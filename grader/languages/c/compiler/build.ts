// Which of a submission's sources make the program.
import { readFileSync } from 'node:fs';
import type { BuildRequest, Built } from '../../../runner/build-messages.ts';
import { isHeader } from '../../registry.ts';
import { isC, out, program, type Gcc, type Outcome } from './gcc.ts';
import { errorsIn, refusalIn, warningsIn } from './messages.ts';
import { withRemedies } from './remedies.ts';

interface Unit extends Outcome {
  readonly path: string;
  readonly object: string;
  /** The flags that it turned out to need. */
  readonly more: readonly string[];
}

const nothing: Built = { files: [], errors: [], warnings: [] };
/** A hand-in may hold a whole term's work. */
const mostOthers = 30;

export function build(request: BuildRequest, gcc: Gcc): Built {
  const { lacks } = gcc;
  if (lacks) return { ...nothing, lacks };
  if (request.flags?.some((flag) => /^-fsanitize=.*(address|thread|leak)/.test(flag)))
    return { ...nothing, refusal: 'that sanitizer cannot start under a memory limit.' };

  const built = buildOnce(request, gcc);
  const isMixed =
    !isC(request.entry) && request.files.some(({ path }) => isC(path) && !isHeader(path));
  if (!isMixed || !/undefined reference|not defined/.test(built.errors[0]?.message ?? ''))
    return built;
  gcc.takesCForCpp = true;
  const again = buildOnce(request, gcc);
  return again.errors.length === 0 ? again : built;
}

function buildOnce(request: BuildRequest, gcc: Gcc): Built {
  let count = 0;
  function compiled(path: string): Unit {
    const object = `${out}/${count++}.o`;
    return { path, object, ...withRemedies(request, (more) => gcc.compile(path, object, more)) };
  }
  const { sure, others } = sourcesOf(request);
  // Only the linker can tell which of the others belong to the program.
  if (request.wanted === 'warnings' && others.length === 0) {
    const said = sure.map((path) => withRemedies(request, (more) => gcc.warn(path, more)).said);
    return { ...nothing, warnings: said.flatMap((each) => warningsIn(each)) };
  }
  const units = sure.map(compiled);
  let outcome = units.find(({ succeeded }) => !succeeded) ?? gcc.link(objectsOf(units));
  if (/undefined reference/.test(outcome.said) && others.length > 0) {
    // From an archive the linker takes only what is needed, so other programs and old copies are no harm.
    const spare = others.slice(0, mostOthers).map(compiled);
    const sound = spare.filter(({ succeeded }) => succeeded);
    gcc.archive(objectsOf(sound), `${out}/others.a`);
    outcome = gcc.link([...objectsOf(units), `${out}/others.a`]);
    if (!outcome.succeeded)
      outcome = spare.find((unit) => !unit.succeeded && mayDefine(unit, outcome)) ?? outcome;
    units.push(...sound.filter((unit) => !/\bmain\s*\(/.test(readFileSync(unit.path, 'latin1'))));
  }

  if (!outcome.succeeded) {
    const refusal = refusalIn(outcome.said);
    return refusal
      ? { ...nothing, refusal }
      : { ...nothing, errors: errorsIn(outcome.said, request) };
  }
  if (request.wanted === 'program')
    return { ...nothing, files: [{ path: 'program', base64: readFileSync(program, 'base64') }] };
  return {
    ...nothing,
    warnings: units.flatMap(({ path, more }) => warningsIn(gcc.warn(path, more).said)),
  };
}

/** The exercise's sources come first, so that its `main` is the one that runs. */
function sourcesOf({ entry, files, provided }: BuildRequest): Record<'sure' | 'others', string[]> {
  const all = files
    .map(({ path }) => path)
    .filter((path) => !isHeader(path) && (isC(path) || !isC(entry)));
  const stem = (path: string): string => path.replace(/\.[^.]*$/, '');
  // An exercise may provide one source in both languages.
  const hasTwin = (path: string): boolean =>
    isC(path) &&
    !isC(entry) &&
    provided.some((other) => other !== path && all.includes(other) && stem(other) === stem(path));
  const given = all.filter((path) => provided.includes(path) && !hasTwin(path));
  return {
    sure: [...new Set([...given, entry])],
    others: all.filter((path) => path !== entry && !provided.includes(path)),
  };
}

function objectsOf(units: readonly Unit[]): string[] {
  return units.map(({ object }) => object);
}

/** Whether a source that does not compile has a name that the linker missed. */
function mayDefine({ path }: Unit, { said }: Outcome): boolean {
  const words = new Set(readFileSync(path, 'latin1').match(/\w+/g));
  return [...said.matchAll(/undefined reference to `(?:\w+::)*~?(\w+)/g)].some(([, name = '']) =>
    words.has(name),
  );
}
