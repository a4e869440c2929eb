import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { byDiagnosis } from '../../grader/classroom/report/faults/titles.ts';
import { groupFailures } from '../../grader/classroom/report/groups.ts';
import type { StudentResult } from '../../grader/classroom/results.ts';
import { asMessage, say } from '../../grader/model/message.ts';
import type { Failure, RepairKind } from '../../grader/model/results.ts';
import { checkOf, mirrored, studentOf, ungraded } from './records.ts';

type Case = [Partial<Failure>, Partial<StudentResult>?];

const js = { language: 'javascript' } as const;
const nl = { locale: 'nl' };
const plain: Failure = { reason: 'mismatch', transcript: '', expected: '1', actual: '2' };

const syntax = (type: string, problem: string): Partial<Failure> => ({
  reason: 'load',
  ...asMessage(say('load.syntax', { at: 'a:1', type, problem, interpreter: '' })),
});
const noModule = (at: string): Partial<Failure> => {
  const event = say('event.raised', { error: "ModuleNotFoundError: No module named 'x'" });
  return { reason: 'load', actual: '', ...asMessage(say('load.broke-off', { at, event })) };
};

/** Students are named by their place. */
function groupsOf(...cases: Case[]): string[] {
  const students = cases.map(([failure, rest], index) =>
    studentOf(String(index), [checkOf('check', [{ ...plain, ...failure }])], rest),
  );
  return groupFailures(students).map((group) => group.students.join(''));
}

test('gives the largest group first, with the transcript of its first student', () => {
  const inJs = { ...mirrored, transcript: '> console.log(new Domino(0, 2).toString())' };
  const students = [
    studentOf('a', [checkOf('drawing', [{ ...mirrored, actual: '', diagnosis: undefined }])]),
    studentOf('b', [checkOf('drawing', [inJs])], js),
    studentOf('c', [checkOf('drawing', [mirrored, mirrored])]),
    studentOf('d', [checkOf('drawing')]),
    ungraded('e', 'missing'),
  ];
  expect(groupFailures(students)).toEqual([
    {
      title: 'A part of the picture is mirrored.',
      check: 'drawing',
      transcript: inJs.transcript,
      students: ['b', 'c'],
    },
    {
      title: '`print(Domino(0, 2))` gives the wrong result.',
      check: 'drawing',
      transcript: mirrored.transcript,
      students: ['a'],
    },
  ]);
});

test('leaves out a repeated cause, and a check without a verdict', () => {
  const checks = [
    checkOf('drawing', [mirrored]),
    checkOf('rotate', [{ ...mirrored, sameAs: 'drawing' }]),
    checkOf('add', [mirrored], { status: 'error' }),
  ];
  expect(groupFailures([studentOf('a', checks)]).map(({ check }) => check)).toEqual(['drawing']);
});

test.each<[string, Case[]]>([
  [
    'an operator and its method',
    [
      [{ transcript: '>>> Domino(1, 2) + Domino(2, 3)' }],
      [{ transcript: '> new Domino(1, 2).add(new Domino(2, 3))' }, js],
    ],
  ],
  [
    'two spellings of a name and a constant',
    [
      [{ transcript: '>>> game.is_over()', expected: 'True', actual: 'None' }],
      [{ transcript: '> game.isOver()', expected: 'true', actual: 'undefined' }, js],
    ],
  ],
  [
    'two spellings of a list',
    [
      [{ transcript: '>>> pips(3)', expected: '(1, 2)', actual: '(2, 1)' }],
      [{ transcript: '> pips(3)', expected: '[ 1, 2 ]', actual: '[ 2, 1 ]' }, js],
    ],
  ],
  [
    'translated names and messages',
    [
      [{ transcript: '>>> Domino(7, 0).rotate()', expected: 'AssertionError: invalid' }],
      [{ transcript: '>>> Domino(7, 0).draai()', expected: 'AssertionError: ongeldig' }, nl],
    ],
  ],
  [
    'objects at two addresses',
    [
      [{ actual: '<ada.Domino object at 0x7f0000000010>' }],
      [{ actual: '<ben.Domino object at 0x7f0000000020>' }],
    ],
  ],
  [
    'a named cause that shows in another way in each language',
    [
      [{ reason: 'exception', actual: 'TypeError: non-string', diagnosis: 'missing-return' }],
      [{ actual: 'undefined', diagnosis: 'missing-return' }, js],
    ],
  ],
  ['one error at load, in two files', [[noModule('a.py:1')], [noModule('b.py:3')]]],
  [
    'any two syntax errors',
    [
      [syntax('SyntaxError', "expected ':'")],
      [syntax('IndentationError', 'unexpected indent')],
      [syntax('SyntaxError', "Unexpected token '}'"), js],
    ],
  ],
  [
    'one rule, broken by programs with other names and output',
    [
      [
        {
          reason: 'rule',
          transcript: '$ python a.py',
          message: '12 is called twice.',
          actual: 'B12',
        },
      ],
      [
        { reason: 'rule', transcript: '$ node b.js', message: '7 is called twice.', actual: '7' },
        js,
      ],
    ],
  ],
  [
    'programs with other file names',
    [[{ transcript: '$ python3 "ada 01.py" 5' }], [{ transcript: '$ node ben-2.js 5' }, js]],
  ],
])('joins %s', (_, cases) => {
  expect(groupsOf(...cases)).toHaveLength(1);
});

test.each<[string, Case[]]>([
  ['other input', [[{ transcript: '>>> Domino(7, 0)' }], [{ transcript: '>>> Domino(0, 7)' }]]],
  ['another sign', [[{ transcript: '>>> Domino(-1, 0)' }], [{ transcript: '>>> Domino(1, 0)' }]]],
  ['other output', [[{ actual: 'a' }], [{ actual: 'a ' }]]],
  ['a crash and a timeout', [[{ reason: 'crash' }], [{ reason: 'timeout' }]]],
  [
    'a syntax error and a missing module',
    [[syntax('SyntaxError', 'invalid syntax')], [noModule('a.py:1')]],
  ],
])('keeps apart %s', (_, cases) => {
  expect(groupsOf(...cases)).toHaveLength(cases.length);
});

function mendedBy(...kinds: RepairKind[]): Partial<Failure> {
  const changes = kinds.map((kind) => ({ kind, file: 'a.py', line: 1, before: '', after: '' }));
  return { repair: { file: 'a.py', line: 1, changes } };
}

function titlesOf(...students: Partial<Failure>[][]): [string, number][] {
  const results = students.map((failures, index) =>
    studentOf(String(index), [
      checkOf(
        'c',
        failures.map((each) => ({ ...plain, ...each })),
      ),
    ]),
  );
  return groupFailures(results).map(({ title, students }) => [title, students.length]);
}

const wrongAt = (n: number, more = {}) => ({ transcript: `>>> f(${n})`, ...more });

test('a student is in one group for one fault, however many examples it fails', () => {
  const failures = [1, 2, 3].map((n) => wrongAt(n));
  expect(titlesOf(failures, failures)).toEqual([['`f(1)` gives the wrong result.', 2]]);
});

test('two changes are two faults, and so are an error and a wrong value', () => {
  expect(titlesOf([wrongAt(1, mendedBy('boundary', 'return'))])).toHaveLength(2);
  const error = { reason: 'exception', actual: 'ZeroDivisionError: division by zero' } as const;
  expect(titlesOf([wrongAt(1), wrongAt(0, error)]).map(([title]) => title)).toEqual([
    '`f(1)` gives the wrong result.',
    'The code raises ZeroDivisionError.',
  ]);
});

test('code is not given the fault of a classmate whose code only fails alike', () => {
  const mended = [wrongAt(1, mendedBy('indentation'))];
  expect(titlesOf(mended, [wrongAt(1)], mended, [wrongAt(1, mendedBy('loop'))])).toEqual([
    ['A statement stands in the wrong block.', 2],
    ['`f(1)` gives the wrong result.', 1],
    ['A loop goes over the wrong things, or lacks a step.', 1],
  ]);
});

test('small groups are joined where there are many, and a large one keeps its title', () => {
  const scattered = Array.from({ length: 30 }, (_, n) => [wrongAt(n + 1)]);
  const alike = Array.from({ length: 8 }, () => [wrongAt(0)]);
  expect(titlesOf(...scattered, ...alike)).toEqual([
    [expect.stringMatching(/^The results are wrong in "/), 30],
    ['`f(0)` gives the wrong result.', 8],
  ]);
});

test('a title quotes no case of a hidden check', () => {
  const check = checkOf('secret', [{ ...plain, ...wrongAt(42) }], { hidden: true });
  expect(groupFailures([studentOf('a', [check])])[0]?.title).not.toContain('42');
});

test('each diagnosis of the manual has a title', () => {
  const table = readFileSync('docs/feedback.md', 'utf8').split('## Named mistakes')[1]!;
  const ids = table.match(/(?<=^\| (`[a-z-]+`, )?`)[a-z-]+(?=`)/gm)!;
  expect(ids.length).toBeGreaterThan(40);
  expect(ids.filter((id) => !byDiagnosis.has(id))).toEqual([]);
});
