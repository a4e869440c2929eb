// What an instructor would call each cause, and the broader fault that it is a case of.
import type { RepairKind } from '../../../model/results.ts';

const families = {
  syntax: 'The code has a syntax error.',
  empty: 'The empty input is not handled.',
  giving: 'The answer is not returned, or is printed.',
  offByOne: 'An index or a limit is off by one.',
  naming: 'A name is wrong, or has no value yet.',
  using: 'A built-in or a type of value is used wrongly.',
  testing: 'A condition is wrong or incomplete.',
  placing: 'A statement is missing, or in the wrong place.',
  computing: 'A value is worked out wrongly.',
  endless: 'The code does not end in time.',
  text: 'Characters of the output are wrong.',
  changing: 'Something is changed that should stay as it is.',
  refusing: 'Errors are not raised as asked.',
  input: 'The input is not read as asked.',
} as const;

export type Family = keyof typeof families;
export type Cause = readonly [family: Family, title?: string];

export function titleOf([family, title]: Cause): string {
  return title ?? families[family];
}

export const byRepair: Readonly<Record<RepairKind, Cause>> = {
  syntax: ['syntax'],
  boundary: ['offByOne', 'A comparison is wrong at the boundary, as < for <= is.'],
  bound: ['offByOne', 'An index, a range or a count is one too high or too low.'],
  comparison: ['testing', 'The wrong comparison is used.'],
  condition: ['testing'],
  guard: ['testing', 'A special case is not tested for.'],
  operator: ['computing', 'The wrong operator is used.'],
  constant: ['computing', 'A constant or a starting value is wrong.'],
  result: ['computing', 'The wrong value is returned.'],
  surplus: ['computing', 'An expression has a part too many.'],
  order: ['computing', 'Things are in the wrong order.'],
  string: ['text'],
  name: ['naming', 'The wrong variable is used.'],
  label: ['naming', 'A function or method does not have the name that is asked for.'],
  start: ['naming', 'A variable is used before it has a value.'],
  call: ['using', 'The wrong function or method is called, or in the wrong way.'],
  conversion: ['using', 'A value has the wrong type.'],
  unused: ['using', 'A result is thrown away.'],
  copy: ['changing'],
  shared: ['changing', 'Objects or calls share state.'],
  error: ['refusing', 'The error has the wrong type.'],
  return: ['giving', 'A return is missing.'],
  print: ['giving', 'Something is printed that should not be, or is not printed.'],
  statement: ['placing', 'There is a statement too many.'],
  loop: ['placing', 'A loop goes over the wrong things, or lacks a step.'],
  indentation: ['placing', 'A statement stands in the wrong block.'],
};

const misnamed: Cause = ['naming', 'A name is misspelt, or does not exist.'];
const turned: Cause = ['text', 'A part of the picture is flipped or turned.'];
const lastLine: Cause = ['text', 'The output has a line too many or too few at its end.'];
const returnedError: Cause = ['refusing', 'An error is printed or returned instead of raised.'];
const returned: Cause = ['giving', 'The answer is returned instead of printed.'];

export const byDiagnosis: ReadonlyMap<string, Cause> = new Map(
  Object.entries<Cause>({
    'trailing-space': ['text', 'White space at the end of a line differs.'],
    'extra-final-line': lastLine,
    'missing-final-line': lastLine,
    spacing: ['text', 'Only the spacing differs.'],
    'carriage-return': ['text', 'Lines end in a carriage return.'],
    'letter-case': ['text', 'Only capitals and small letters differ.'],
    'look-alike': ['text', 'A character is taken for one that looks like it.'],
    mirrored: ['text', 'A part of the picture is mirrored.'],
    'upside-down': turned,
    rotated: turned,
    'swapped-halves': ['text', 'The halves of the picture have changed places.'],
    order: byRepair.order,
    'printed-instead-of-returned': ['giving', 'The answer is printed instead of returned.'],
    'quoted-instead-of-printed': returned,
    'returned-instead-of-printed': returned,
    'missing-return': ['giving', 'A function gives nothing back.'],
    'extra-printing': ['giving', 'The answer is right, but something is printed too.'],
    'given-a-map': ['using', 'A Map is read as if it were an object.'],
    'string-instead-of-value': ['using', 'A string is returned instead of the value.'],
    'item-added-to-list': ['using', 'An item is added to a list with +.'],
    'text-for-number': ['using', 'A text is used as a number.'],
    'number-for-text': ['using', 'A number is joined to a text with +.'],
    'none-assigned': ['using', 'The None that a list method returns is kept as the list.'],
    'missing-key': ['using', 'A key is looked up that is not there.'],
    'property-of-nothing': ['using', 'A property of undefined or null is read.'],
    'not-a-function': ['using', 'Something is called that is no function.'],
    'not-iterable': ['using', 'A loop goes over something that has no items.'],
    'constant-assigned': ['naming', 'A constant is given a new value.'],
    'missing-string-method': ['naming', 'The class has no method that gives its text.'],
    'misspelt-name': misnamed,
    'unknown-name': misnamed,
    'missing-import': ['naming', 'A module is not imported.'],
    'variable-without-value': byRepair.start,
    'forgotten-self': ['naming', 'self or this is forgotten.'],
    'missing-parameter': ['naming', 'A method has a parameter too few.'],
    'index-out-of-range': ['offByOne', 'An index goes past the end.'],
    'null-pointer': ['using', 'A null pointer is used.'],
    'bad-address': ['using', 'Memory is used that the program does not own.'],
    'division-by-zero': ['testing', 'A number is divided by zero.'],
    'stack-overflow': ['using', 'The local variables are too large for the stack.'],
    'no-error-raised': ['refusing', 'No error is raised where one must be.'],
    'printed-instead-of-raised': returnedError,
    'returned-instead-of-raised': returnedError,
    'wrong-error-type': byRepair.error,
    'wrong-error-message': ['refusing', 'The error has the wrong message.'],
    'endless-loop': ['endless', 'A loop never ends.'],
    'long-loop': ['endless', 'A loop does not end in time.'],
    'endless-recursion': ['endless', 'A recursion never ends.'],
    'asks-for-more-input': ['input', 'The code asks for more input than there is.'],
    'unread-input': ['input', 'The program leaves input unread.'],
    'closed-input': ['input', 'The code reads from input that it has closed.'],
    'input-mismatch': ['input', 'Text is read as a number that it is not.'],
    'leftover-line': ['input', 'nextLine() gives the empty rest of a line.'],
    'unclosed-file': ['placing', 'A file is not closed.'],
    'caught-error': ['refusing', 'An error is thrown, and caught again.'],
    'equals-overload': ['using', 'equals does not take an Object.'],
    'strings-compared': ['testing', 'Strings are compared with ==.'],
    'missing-constructor': ['naming', 'A constructor is missing.'],
    'needs-screen': ['using', 'The code opens a window.'],
    'windows-only': ['using', 'The code needs Windows.'],
    'printed-array': ['using', "An array's default text is printed."],
    'changed-in-loop': ['changing', 'A collection changes while a loop goes through it.'],
    'changed-operand': ['changing', 'A call changes what it is given.'],
    'shared-state': byRepair.shared,
  }),
);

/** For an error that has no diagnosis. */
export const familiesOfErrors: ReadonlyMap<string, Family> = new Map(
  Object.entries<Family>({
    ...{ NameError: 'naming', UnboundLocalError: 'naming', ReferenceError: 'naming' },
    ...{ IndexError: 'offByOne', ZeroDivisionError: 'testing', RecursionError: 'endless' },
  }),
);
