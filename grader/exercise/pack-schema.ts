// redink-pack.json: an exercise's visible checks as plain data.
import * as v from 'valibot';
import { hintLevels } from '../model/results.ts';
import { allLanguages } from '../languages/registry.ts';
import { ignorable } from '../model/check.ts';
import { dictForms } from '../model/exercise.ts';
import type { CheckKind } from '../model/results.ts';
import { dialects, doctestFlags } from '../model/step.ts';

export const packFormat = 2;

const maybe = v.optional;
const text = v.string();
const texts = v.array(text);
const textMap = v.record(text, text);
const flag = maybe(v.boolean());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const amount = v.pipe(v.number(), v.gtValue(0));
const location = maybe(v.object({ file: text, line: maybe(count) }));
const flags = maybe(v.record(v.picklist(doctestFlags), v.optional(v.boolean())));
const innerPath = v.pipe(
  text,
  v.regex(/^(?![/\\]|(.*[/\\])?\.\.([/\\]|$))./, 'the path leads outside the pack'),
);
const file = v.union([
  v.object({ path: innerPath, text }),
  v.object({ path: innerPath, base64: v.pipe(text, v.regex(/^[A-Za-z\d+/]*=?=?$/)) }),
]);

const step = v.object({
  source: text,
  dialect: v.picklist(dialects),
  expected: v.variant('kind', [
    v.object({
      kind: v.literal('output'),
      text,
      verbatim: flag,
      literal: maybe(text),
      fromJavaScript: flag,
      converted: flag,
      echoes: flag,
      printed: flag,
    }),
    v.object({ kind: v.literal('error'), text, fromJavaScript: flag }),
    v.object({ kind: v.picklist(['success', 'ignored', 'snapshot']) }),
    v.object({ kind: v.literal('unchanged'), subject: text }),
    v.object({
      kind: v.literal('judged'),
      given: textMap,
      reference: maybe(v.object({ output: text, value: text })),
    }),
  ]),
  flags,
  tolerance: maybe(v.number()),
  locales: maybe(texts),
  input: maybe(texts),
  file: maybe(text),
  cell: maybe(text),
  /** The reference passes the case without this step. */
  spare: flag,
  location,
  span: maybe(v.object({ source: count, expected: count })),
});

const oneRun = v.object({
  input: v.object({
    args: maybe(texts),
    input: maybe(texts),
    files: maybe(textMap),
    collect: maybe(texts),
  }),
  output: maybe(text),
  writes: maybe(textMap),
  matches: maybe(v.array(v.object({ pattern: text, what: maybe(text) }))),
  exitCode: maybe(count),
  dialogue: maybe(
    v.array(
      v.variant('kind', [
        v.object({ kind: v.picklist(['type', 'prints', 'matches']), text }),
        v.object({ kind: v.picklist(['eof', 'waits', 'ends']) }),
      ]),
    ),
  ),
  given: maybe(textMap),
  reference: maybe(v.object({ output: text, files: textMap, exitCode: v.number() })),
});
/** A generated run has `cases`, and `smaller` ones as a property has. */
const run = v.object({
  ...oneRun.entries,
  cases: maybe(v.pipe(v.array(oneRun), v.minLength(1))),
  smaller: maybe(v.array(oneRun)),
});

const replacement = v.union([v.object({ text, to: text }), v.object({ pattern: text, to: text })]);

const constructRule = v.object({
  calls: maybe(texts),
  imports: maybe(texts),
  loops: maybe(v.union([v.boolean(), texts])),
  recursion: flag,
  function: maybe(text),
  file: maybe(text),
});

const testFile = v.object({
  ...{ entry: innerPath, language: v.picklist(allLanguages), files: v.array(file) },
  ...{ framework: text, specifier: maybe(text), subjects: texts, runsSkipped: v.boolean() },
});

const named = { id: text, title: text, points: v.pipe(v.number(), v.minValue(0)), extra: flag };
const base = { ...named, hint: maybe(text), needs: maybe(texts), partial: flag };
const compared = {
  ...base,
  flags,
  tolerance: maybe(v.number()),
  prompts: flag,
  printing: flag,
  ignore: maybe(v.array(v.picklist(ignorable))),
  pythonJudge: maybe(v.object({ entry: innerPath, files: v.array(file), function: text })),
};
/** A case lists its steps by their place in `steps`, since most steps recur. */
const cases = v.array(v.pipe(v.array(count), v.minLength(1)));

const checkSchemas = {
  transcript: v.object({ kind: v.literal('transcript'), ...compared, steps: v.array(step) }),
  property: v.object({
    kind: v.literal('property'),
    ...compared,
    steps: v.array(step),
    /** A submission must pass the fixed cases and the drawn ones. */
    fixed: cases,
    drawn: cases,
    /** Only tried after a drawn case has failed, for a shorter example. The smallest is first. */
    smaller: cases,
  }),
  program: v.object({
    kind: v.literal('program'),
    ...compared,
    runs: v.pipe(v.array(run), v.minLength(1)),
  }),
  tests: v.object({
    kind: v.literal('tests'),
    ...base,
    tests: v.array(
      v.object({
        ...{ file: innerPath, id: text, title: text, index: count, weight: v.number() },
        lines: maybe(v.object({ file: text, first: count, last: count })),
        errorText: maybe(text),
      }),
    ),
  }),
  files: v.object({
    kind: v.literal('files'),
    ...base,
    name: maybe(text),
    required: maybe(texts),
    header: maybe(textMap),
    size: maybe(count),
    quiet: flag,
    forbid: maybe(v.array(constructRule)),
    require: maybe(v.array(constructRule)),
  }),
  manual: v.object({ kind: v.literal('manual'), ...base }),
  /** The check with this id in `code`. */
  code: v.object({ kind: v.literal('code'), ...base }),
} satisfies Record<CheckKind | 'code', unknown>;
const check = v.variant('kind', Object.values(checkSchemas));

export const packedPart = v.object({
  format: v.picklist([1, packFormat]),
  name: text,
  title: text,
  seed: count,
  style: v.picklist(['folder', 'text', 'docstrings', 'tests']),
  statements: textMap,
  languages: maybe(v.array(v.picklist(allLanguages))),
  module: maybe(text),
  requires: texts,
  prelude: texts,
  beforeCell: maybe(text),
  hints: maybe(v.picklist(hintLevels)),
  limits: v.object({
    time: amount,
    step: amount,
    memory: amount,
    output: amount,
    disk: amount,
    source: amount,
    processes: amount,
  }),
  /** A list, since the order counts. */
  locales: v.pipe(
    v.array(
      v.object({
        id: text,
        names: textMap,
        messages: textMap,
        replace: maybe(v.array(replacement)),
      }),
    ),
    v.minLength(1),
  ),
  preferredLocale: maybe(text),
  javascript: v.object({ names: textMap, operators: textMap, dicts: maybe(v.picklist(dictForms)) }),
  java: maybe(v.object({ names: textMap, operators: textMap, jars: v.array(file) })),
  compiling: maybe(
    v.record(v.picklist(allLanguages), v.object({ standard: maybe(text), flags: maybe(texts) })),
  ),
  provided: v.array(file),
  starters: v.array(v.intersect([file, v.object({ locale: maybe(text) })])),
  testFiles: maybe(v.array(testFile)),
  unchecked: v.array(v.object({ ...named, reason: v.picklist(['hidden', 'unsupported']) })),
  checks: v.array(check),
  /** They stand in for the checks with their ids, where the JavaScript reference differs. */
  javascriptChecks: v.array(check),
  code: v.array(v.object({ path: innerPath, code: text, esm: v.boolean() })),
});

/** An assignment's `checks` and `unchecked` are its own, without those of its problems. */
export const packSchema = v.pipe(
  v.object({
    ...packedPart.entries,
    problems: maybe(
      v.array(v.object({ ...packedPart.entries, folder: v.union([v.literal(''), innerPath]) })),
    ),
  }),
  v.check(({ checks, problems = [] }) => checks.length + problems.length > 0, 'it has no checks'),
);

export type PackedExercise = v.InferOutput<typeof packSchema>;
export type PackedCheck = v.InferOutput<typeof check>;
export type PackedFile = v.InferOutput<typeof file>;
