// exercise.yaml. `npm run schema` writes its JSON Schema.
import * as v from 'valibot';
import { allLanguages } from '../languages/registry.ts';
import { ignorable } from '../model/check.ts';
import { dictForms } from '../model/exercise.ts';
import { hintLevels, type CheckKind } from '../model/results.ts';
import { doctestFlags } from '../model/step.ts';
import { domain } from './domain-schema.ts';
import {
  filledList,
  flag,
  keys,
  list,
  map,
  maybe,
  number,
  text,
  texts,
  whole,
} from './schema-parts.ts';
import { turnSchema } from './written-dialogue.ts';

const exerciseFormat = 1;

const seconds = v.pipe(
  v.number('this must be a number of seconds'),
  v.gtValue(0, 'this must be more than 0'),
  v.maxValue(86_400),
);
const sizeAdvice = 'this must be a size with its unit, such as 50000 B, 64 KB or 512 MB';
const size = v.pipe(v.string(sizeAdvice), v.regex(/^[1-9]\d* ?(B|KB|MB|GB)$/, sizeAdvice));
const fileName = v.pipe(
  text,
  v.regex(
    /^(?!\/|[A-Za-z]:|(.*\/)?\.\.(\/|$))[^\\]+$/,
    'this must be a path inside the working folder',
  ),
);
const writes = v.union(
  [list(fileName), v.record(fileName, v.nullable(text))],
  'this must list file names, or give the text of each file',
);

const common = {
  id: v.pipe(
    text,
    v.regex(/^[\w][\w.-]*$/, 'an id may hold letters, digits, dots, dashes and underscores'),
  ),
  title: maybe(text),
  points: maybe(
    v.pipe(
      v.number('this must be a number, such as 2 or 0.5'),
      v.minValue(0, 'this must be at least 0'),
      v.maxValue(1_000_000, 'this must be at most 1000000'),
    ),
  ),
  extra: maybe(flag),
  hint: maybe(text),
  needs: maybe(texts),
  partial: maybe(flag),
  hidden: maybe(flag),
};

const free = v.picklist(ignorable, 'this must be case or order');
const matching = {
  tolerance: maybe(v.pipe(number, v.minValue(0, 'this must be at least 0'))),
  flags: maybe(list(v.picklist(doctestFlags, `this must be one of ${doctestFlags.join(', ')}`))),
  prompts: maybe(flag),
  ignore: maybe(v.union([free, list(free)], 'this must be case, order or a list of both')),
};

const pattern = v.pipe(text, v.minLength(1, 'this is empty'));
const patterns = v.union(
  [pattern, filledList(pattern), map(pattern)],
  'this must be a regular expression in quotes, a list of them, or one for each description',
);

const replacement = v.union(
  [keys({ text: pattern, to: text }), keys({ pattern, to: text })],
  'this must have the keys text and to, or pattern and to',
);

const run = keys({
  given: maybe(map(domain)),
  cases: maybe(whole(1, 1000)),
  args: maybe(list(text)),
  input: maybe(
    v.union(
      [text, list(text)],
      'this must be text or a list of texts (put a placeholder in quotes)',
    ),
  ),
  dialogue: maybe(filledList(turnSchema)),
  files: maybe(v.record(fileName, text)),
  output: maybe(text),
  matches: maybe(patterns),
  writes: maybe(writes),
  exit: maybe(whole(0, 255)),
});

const constructs = keys({
  calls: maybe(texts),
  imports: maybe(texts),
  loops: maybe(
    v.union(
      [flag, list(v.picklist(['for', 'while', 'comprehension']))],
      'this must be true, or a list of for, while and comprehension',
    ),
  ),
  recursion: maybe(flag),
  function: maybe(text),
  file: maybe(text),
});
const constructRules = v.union([constructs, list(constructs)]);

const compared = { ...common, ...matching, judge: maybe(text) };
const printing = maybe(flag);
const checkSchemas = {
  transcript: keys({
    kind: v.literal('transcript'),
    ...compared,
    file: maybe(texts),
    examples: maybe(text),
    cell: maybe(text),
    printing,
    writes: maybe(writes),
  }),
  property: keys({
    kind: v.literal('property'),
    ...compared,
    step: texts,
    given: map(domain),
    cases: maybe(whole(1, 100_000)),
    raises: maybe(texts),
    unchanged: maybe(flag),
    printing,
  }),
  program: keys({ kind: v.literal('program'), ...compared, runs: filledList(run) }),
  tests: keys({
    kind: v.literal('tests'),
    ...common,
    file: v.union(
      [fileName, filledList(fileName)],
      'this must be a path inside the exercise, or a list of them',
    ),
    skipped: maybe(flag),
  }),
  files: keys({
    kind: v.literal('files'),
    ...common,
    name: maybe(text),
    header: maybe(map(text)),
    size: maybe(size),
    quiet: maybe(flag),
    forbid: maybe(constructRules),
    require: maybe(constructRules),
    required: maybe(texts),
  }),
  manual: keys({
    kind: v.literal('manual'),
    ...common,
    rubric: maybe(list(keys({ id: common.id, text: pattern, points: number }))),
  }),
} satisfies Record<CheckKind, unknown>;

const oneOf = (words: readonly string[]): string =>
  `this must be ${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
const check = v.variant('kind', Object.values(checkSchemas), oneOf(Object.keys(checkSchemas)));

const compiling = {
  standard: maybe(text),
  flags: maybe(
    list(v.pipe(text, v.regex(/^-/, 'a flag starts with -, and has its value joined to it'))),
  ),
};

const operators = maybe(
  keys(
    Object.fromEntries(
      ['+', '-', '*', '/', '//', '%', '**', '==', '!=', '<', '<=', '>', '>='].map((operator) => [
        operator,
        maybe(text),
      ]),
    ),
  ),
);

export const exerciseSchema = keys({
  format: maybe(
    v.literal(
      exerciseFormat,
      `this version of redink reads format ${exerciseFormat}; a later format needs a later redink`,
    ),
  ),
  title: maybe(text),
  problems: maybe(filledList(text)),
  reference: maybe(texts),
  languages: maybe(filledList(v.picklist(allLanguages, oneOf(allLanguages)))),
  module: maybe(text),
  requires: maybe(texts),
  secret: maybe(texts),
  before_cell: maybe(text),
  hints: maybe(v.picklist(hintLevels, oneOf(hintLevels))),
  ...matching,
  printing,
  limits: maybe(
    keys({
      time: maybe(seconds),
      step: maybe(seconds),
      memory: maybe(size),
      output: maybe(size),
      disk: maybe(size),
      source: maybe(size),
      processes: maybe(whole(1, 4096)),
    }),
  ),
  locale: maybe(text),
  locales: maybe(
    map(
      keys({
        names: maybe(map(text)),
        messages: maybe(map(text)),
        replace: maybe(list(replacement)),
      }),
    ),
  ),
  javascript: maybe(
    keys({
      names: maybe(map(text)),
      dicts: maybe(v.picklist(dictForms, oneOf(dictForms))),
      operators,
    }),
  ),
  java: maybe(
    keys({
      ...compiling,
      standard: maybe(v.union([whole(), text], 'this must be a version, such as 17')),
      jars: maybe(list(text)),
      names: maybe(map(text)),
      operators,
    }),
  ),
  c: maybe(keys(compiling)),
  cpp: maybe(keys(compiling)),
  checks: maybe(list(check)),
});

export type ExerciseSpec = v.InferOutput<typeof exerciseSchema>;
export type CheckSpec = v.InferOutput<typeof check>;
export type RunSpec = v.InferOutput<typeof run>;
export type SpecOf<Kind extends CheckSpec['kind']> = Extract<CheckSpec, { kind: Kind }>;

/** A key that takes one item or several. */
export function several<Item>(value: Item | readonly Item[] | undefined): Item[] {
  return value === undefined ? [] : ([value].flat() as Item[]);
}

export function bytesOf(written: string): number {
  const unit = ['B', 'KB', 'MB', 'GB'].indexOf(written.replace(/[\d ]/g, ''));
  return parseInt(written) * 1024 ** unit;
}
