// From the checks of exercise.yaml to the records that are run.
import { join, posix } from 'node:path';
import { fileNameIn, judgeLanguage, languageOf, nameLanguages } from '../languages/registry.ts';
import { moduleNames } from '../languages/sources.ts';
import type {
  Check,
  CheckBase,
  ComparedCheck,
  ConstructRule,
  FileRules,
  JudgeFile,
  Matching,
} from '../model/check.ts';
import { InputError, type Location } from '../model/errors.ts';
import type { CheckKind } from '../model/results.ts';
import { fileStep, withFinalBreak, type Case, type Step } from '../model/step.ts';
import { parseText } from '../transcript/parse-text.ts';
import type { Disk } from './disk.ts';
import type { KeyPath, YamlFile } from './read-yaml.ts';
import { bytesOf, several, type CheckSpec, type ExerciseSpec, type SpecOf } from './schema.ts';
import type { Unlisted } from './test-files/with-tests.ts';
import { examplesIn, noExamples, runsAny } from './transcript-file.ts';
import { refuseBadPattern, writesOf, writtenRuns } from './written-runs.ts';

interface Origin {
  readonly folder: string;
  readonly disk: Disk;
  readonly at: (...path: KeyPath) => Required<Location>;
  readonly textAt: (...path: KeyPath) => Required<Location>;
}

export function matchingOf({
  tolerance,
  flags,
  prompts,
  printing,
  ignore,
}: Pick<ExerciseSpec, 'ignore' | 'tolerance' | 'flags' | 'prompts' | 'printing'>): Matching {
  return {
    ...(ignore !== undefined && { ignore: several(ignore) }),
    ...(printing !== undefined && { printing }),
    ...(tolerance !== undefined && { tolerance }),
    ...(prompts !== undefined && { prompts }),
    ...(flags && { flags: Object.fromEntries(flags.map((flag) => [flag, true])) }),
  };
}

export async function writtenChecks(
  yaml: YamlFile<ExerciseSpec>,
  folder: string,
  disk: Disk,
): Promise<Check[]> {
  const checks: Check[] = [];
  for (const [index, spec] of (yaml.content.checks ?? []).entries()) {
    const within =
      (find: Origin['at']): Origin['at'] =>
      (...path) =>
        find('checks', index, ...path);
    checks.push(
      await checkOf(spec, { folder, disk, at: within(yaml.at), textAt: within(yaml.textAt) }),
    );
  }
  return checks;
}

export function unlistedTests({ content, at }: YamlFile<ExerciseSpec>): Unlisted[] {
  return (content.checks ?? []).flatMap((spec, index) => {
    if (!isOfKind(spec, 'tests')) return [];
    const files = several(spec.file).map((name) => posix.normalize(name));
    const [hasPoints, location] = [spec.points !== undefined, at('checks', index, 'file')];
    return { id: spec.id, files, hasPoints, runsSkipped: spec.skipped, location };
  });
}

function isOfKind<Kind extends CheckKind>(spec: CheckSpec, kind: Kind): spec is SpecOf<Kind> {
  return spec.kind === kind;
}

type Base = CheckBase & { readonly location: Location };
type Reader<Kind extends CheckKind> = (
  spec: SpecOf<Kind>,
  base: Base,
  origin: Origin,
) => Check | Promise<Check>;

const readers: { readonly [Kind in CheckKind]: Reader<Kind> } = {
  transcript: async (spec, base, origin) => ({
    ...base,
    ...compared(spec, origin),
    kind: spec.kind,
    steps: await transcriptSteps(spec, origin),
  }),
  property: async (spec, base, origin) => ({
    ...(await import('./domains.ts')).generatedCheck(spec, base, origin.at),
    ...compared(spec, origin),
  }),
  program: async (spec, base, origin) => ({
    ...base,
    ...compared(spec, origin),
    kind: spec.kind,
    runs: await writtenRuns(spec, origin.at),
  }),
  // They are listed once the rest of the exercise is known.
  tests: ({ kind }, base) => ({ ...base, kind, tests: [] }),
  files: (spec, base, origin) => ({ ...base, kind: spec.kind, ...fileRules(spec, origin) }),
  manual({ kind, rubric }, base, { at }) {
    for (const [index, { id, points }] of (rubric ?? []).entries()) {
      const refuse = (problem: string, key: string): never => {
        throw new InputError(problem, at('rubric', index, key));
      };
      if (rubric?.findIndex((item) => item.id === id) !== index)
        refuse(`two items have the id "${id}".`, 'id');
      if (Math.abs(points) > base.points)
        refuse(`this is more than the ${base.points} that the check is worth.`, 'points');
    }
    return { ...base, kind, rubric };
  },
};

async function checkOf(spec: CheckSpec, origin: Origin): Promise<Check> {
  const { id, title = id, points = 1, extra, hint, partial, hidden } = spec;
  const base: Base = {
    id,
    title,
    points,
    extra,
    hint,
    partial,
    hidden,
    needs: several(spec.needs),
    location: origin.at(),
  };
  return (readers[spec.kind] as Reader<CheckKind>)(spec, base, origin);
}

function compared(
  spec: Parameters<typeof matchingOf>[0] & { judge?: string },
  origin: Origin,
): Pick<ComparedCheck, keyof Matching | 'pythonJudge'> {
  return { ...matchingOf(spec), pythonJudge: judgeOf(spec.judge, origin) };
}

function judgeOf(written: string | undefined, { folder, disk, at }: Origin): JudgeFile | undefined {
  if (written === undefined) return undefined;
  const [, file = '', name = 'judge'] = /^(.*?)(?::(\w+))?$/.exec(written) ?? [];
  if (languageOf(file) !== judgeLanguage) {
    const sample = fileNameIn(judgeLanguage, 'judge');
    throw new InputError(
      `a judge is a ${nameLanguages([judgeLanguage])} file, as in ${sample} or ${sample}:function_name.`,
      at('judge'),
    );
  }
  return { program: disk.program(join(folder, file), at('judge')), function: name };
}

async function transcriptSteps(
  spec: SpecOf<'transcript'>,
  { folder, disk, at, textAt }: Origin,
): Promise<Case> {
  if ((spec.file === undefined) === (spec.examples === undefined)) {
    throw new InputError('a transcript check needs either file or examples.', at());
  }
  const written: Step[][] = [];
  for (const name of several(spec.file)) {
    const path = join(folder, name);
    const provided = (): Set<string> => moduleNames(disk.folder(join(folder, 'provided')));
    written.push(await examplesIn(disk.text(path, at('file')), path, provided));
  }
  if (spec.examples !== undefined) written.push(parseText(spec.examples, textAt('examples')));
  const steps = written.flat();
  if (!runsAny(steps)) throw noExamples(at().file, at('examples').line);

  // With a judge, a written output is one of the right answers.
  const judged = steps.map((step): Step => {
    const isAnswer =
      spec.judge !== undefined && step.expected.kind === 'output' && step.expected.text !== '';
    return isAnswer ? { ...step, expected: { kind: 'judged', given: {} } } : step;
  });
  const files = writesOf(spec.writes).map(([name, text]) => ({
    ...fileStep(
      name,
      text === null
        ? { kind: 'reference' }
        : { kind: 'output', text: withFinalBreak(text), verbatim: true },
    ),
    location: at('writes'),
  }));
  const { cell } = spec;
  return [...judged, ...files].map((step) => (cell ? { ...step, cell } : step));
}

function fileRules(spec: SpecOf<'files'>, { at }: Origin): FileRules {
  const { name, header, size, quiet } = spec;
  for (const [what, pattern] of Object.entries(header ?? {}))
    refuseBadPattern(pattern, at('header', what));
  const constructs = (key: 'forbid' | 'require'): ConstructRule[] | undefined =>
    spec[key] &&
    several(spec[key]).map(({ calls, imports, ...rest }) => {
      if (!calls && !imports && !rest.loops && !rest.recursion) {
        throw new InputError('this rule names no calls, imports, loops or recursion.', at(key));
      }
      return {
        ...rest,
        calls: calls === undefined ? undefined : several(calls),
        imports: imports === undefined ? undefined : several(imports),
      };
    });
  const rules = {
    ...{ name, header, quiet, forbid: constructs('forbid'), require: constructs('require') },
    required: spec.required === undefined ? undefined : several(spec.required),
    size: size === undefined ? undefined : bytesOf(size),
  };
  const isSet = (rule: unknown): boolean =>
    typeof rule === 'object' && rule ? Object.keys(rule).length > 0 : !!rule;
  if (!Object.values(rules).some(isSet))
    throw new InputError('a files check needs at least one rule.', at());
  return rules;
}
