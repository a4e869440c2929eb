// From a pack's data to an exercise. It does no I/O, so a browser runs it too.
import * as v from 'valibot';
import { judgeLanguage } from '../languages/registry.ts';
import { withProblems } from '../model/assignment.ts';
import type { Candidate, Check, ExpectedRun, JudgeFile } from '../model/check.ts';
import { InputError } from '../model/errors.ts';
import { blankExercise, type Exercise } from '../model/exercise.ts';
import type { Case } from '../model/step.ts';
import type { SubmittedFile } from '../model/submission.ts';
import { bytesIn } from '../text/bytes.ts';
import { pythonErrors } from '../transcript/error-types.ts';
import {
  packFormat,
  packSchema,
  type PackedCheck,
  type PackedExercise,
  type PackedFile,
} from './pack-schema.ts';

export type { PackedExercise };

type Builtin = (specifier: string) => unknown;
type Packed<Kind> = Extract<PackedCheck, { kind: Kind }>;
type Thaw<Kind> = (packed: Packed<Kind>, coded: readonly Check[]) => Check;

const thaws: { readonly [Kind in PackedCheck['kind']]: Thaw<Kind> } = {
  transcript: (packed) => ({ ...packed, pythonJudge: thawJudge(packed) }),
  property(packed) {
    const candidates = thawCases(packed);
    return { ...packed, pythonJudge: thawJudge(packed), sample: () => candidates };
  },
  program: (packed) => ({
    ...packed,
    pythonJudge: thawJudge(packed),
    runs: packed.runs.map(thawRun),
  }),
  tests: (packed) => packed,
  files: (packed) => packed,
  manual: (packed) => packed,
  code({ id, needs }, coded) {
    const check = coded.find((each) => each.id === id);
    if (!check) throw damagedPack(`its code has no check "${id}"`);
    return { ...check, needs };
  },
};

/** `builtin` gives any module that a judge imports besides redink, fast-check and its own files. */
export async function thawExercise(data: unknown, builtin: Builtin = noModule): Promise<Exercise> {
  const { problems, ...packed } = readPacked(data);
  const own = await thawPart(packed, builtin);
  const thawed = problems?.map(async (each) => ({
    ...(await thawPart(each, builtin)),
    folder: each.folder,
  }));
  return thawed ? withProblems(own, await Promise.all(thawed)) : own;
}

/** The pack itself, and each of its problems. */
export function partsOfPack(packed: PackedExercise): PackedExercise[] {
  return [packed, ...(packed.problems ?? [])];
}

async function thawPart(
  packed: Omit<PackedExercise, 'problems'>,
  builtin: Builtin,
): Promise<Exercise> {
  const coded = await codeChecks(packed, builtin);
  const thaw = (check: PackedCheck): Check =>
    (thaws[check.kind] as Thaw<PackedCheck['kind']>)(check, coded);
  return {
    ...blankExercise,
    ...packed,
    locales: Object.fromEntries(packed.locales.map(({ id, ...locale }) => [id, locale])),
    java: packed.java && { ...packed.java, jars: packed.java.jars.map(thawFile) },
    provided: packed.provided.map(thawFile),
    starters: packed.starters.map((file) => ({ ...thawFile(file), locale: file.locale })),
    testFiles: (packed.testFiles ?? []).map((each) => ({
      ...each,
      ...{ path: each.entry, files: each.files.map(thawFile), spare: [] },
    })),
    checks: packed.checks.map(thaw),
    javascriptChecks: packed.javascriptChecks.map(thaw),
  };
}

/** Validates a pack's data, and drops whatever the format has no place for. */
export function readPacked(data: unknown): PackedExercise {
  const { format } = Object(data) as { format?: unknown };
  if (typeof format === 'number' && format > packFormat) {
    throw new InputError(
      `this pack has format ${format}, and this redink reads format ${packFormat}. Use a later redink, such as the one in the pack.`,
    );
  }
  const result = v.safeParse(packSchema, data, { abortEarly: true });
  if (result.success) return upgraded(result.output);
  const [issue] = result.issues;
  throw damagedPack(`${v.getDotPath(issue) ?? 'its data'}: ${issue.message.slice(0, 200)}`);
}

/** Format 1 asks for each type of error by its name, as the checker inside such a pack does. */
function upgraded(packed: PackedExercise): PackedExercise {
  if (packed.format === packFormat) return packed;
  const exact = Object.fromEntries(pythonErrors.map((type) => [type, type]));
  const names = { ...packed.javascript.names, ...exact };
  return { ...packed, format: packFormat, javascript: { ...packed.javascript, names } };
}

export function damagedPack(detail: string): InputError {
  return new InputError(`this pack is damaged (${detail}). Get a fresh copy of it.`);
}

export function sizeOfCase(steps: Case): number {
  return steps.reduce((sum, { source }) => sum + source.length, 0);
}

export function sizeOfRun({ input: { args = [], input = [], files = {} } }: ExpectedRun): number {
  return [...args, ...input, ...Object.values(files)].reduce(
    (sum, text) => sum + text.length + 1,
    0,
  );
}

function noModule(specifier: string): never {
  throw new Error(`Cannot find module '${specifier}'`);
}

async function codeChecks({ code }: PackedExercise, builtin: Builtin): Promise<Check[]> {
  if (code.length === 0) return [];
  const { evaluateChecks } = await import('./code-checks.ts');
  return evaluateChecks({ modules: code, originalLines: new Map(), folder: '', builtin });
}

function thawCases({ id, steps, fixed, drawn, smaller }: Packed<'property'>): Candidate[] {
  const candidate = (places: readonly number[]): Candidate => ({
    // Each gets a copy, since the steps of a case are told apart by identity.
    steps: places.map((place) => {
      const step = steps[place];
      if (!step) throw damagedPack(`the check "${id}" has no step ${place}`);
      return { ...step };
    }),
    smaller: () => [],
  });
  const pool = smaller.map(candidate);
  const shrinking = drawn.map(candidate).map((each) => ({
    ...each,
    smaller: () => pool.filter((other) => sizeOfCase(other.steps) < sizeOfCase(each.steps)),
  }));
  return [...fixed.map(candidate), ...shrinking];
}

function thawRun({
  cases,
  smaller = [],
  ...written
}: Packed<'program'>['runs'][number]): ExpectedRun {
  if (!cases) return written;
  const pool = smaller.map((run) => ({ run, smaller: () => [] }));
  const candidates = cases.map((run) => ({
    run,
    smaller: () => pool.filter((other) => sizeOfRun(other.run) < sizeOfRun(run)),
  }));
  return { ...written, sample: () => candidates };
}

function thawJudge({
  pythonJudge: judge,
}: Pick<Packed<'property'>, 'pythonJudge'>): JudgeFile | undefined {
  if (!judge) return undefined;
  const { entry, files } = judge;
  return {
    function: judge.function,
    program: { path: entry, language: judgeLanguage, entry, files: files.map(thawFile) },
  };
}

export function thawFile(file: PackedFile): SubmittedFile {
  const bytes = 'text' in file ? new TextEncoder().encode(file.text) : bytesIn(atob(file.base64));
  return { path: file.path, bytes };
}
