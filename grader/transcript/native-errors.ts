// The types of error of the languages that steps are carried over to.
import type { RaisedError } from '../model/observations.ts';

export interface NativeErrors {
  has(type: string): boolean;
  /** What a student is told to raise for a type that the language lacks. */
  counterpart(type: string): string;
  /** What the student may also call a type of their own. */
  respells?(type: string): string;
  /** Whether an error may not stand in for such a type, though it was raised on purpose. */
  refuses?(error: RaisedError, type: string): boolean;
  /** Whether the error is what the language does by itself, where Python raises `expected`. */
  isSameEvent?(error: RaisedError, expected: string): boolean;
}

/** In an exercise's `names`, it accepts an error of any type. */
export const anyError = 'Error';

export const javaScriptErrors: NativeErrors = {
  has: (type) => /^(Aggregate|Eval|Range|Reference|Syntax|Type|URI)?Error$/.test(type),
  counterpart: () => anyError,
};

const inJava =
  /^(AssertionError|(Arithmetic|\w*IndexOutOfBounds|ClassCast|FileNotFound|IO|Illegal(Argument|State)|InputMismatch|NoSuchElement|NullPointer|NumberFormat|Runtime|UnsupportedOperation)Exception)$/;

const javaCounterparts: Readonly<Record<string, string>> = {
  ValueError: 'IllegalArgumentException',
  TypeError: 'IllegalArgumentException',
  RangeError: 'IllegalArgumentException',
  IndexError: 'IndexOutOfBoundsException',
  KeyError: 'NoSuchElementException',
  LookupError: 'NoSuchElementException',
  StopIteration: 'NoSuchElementException',
  ArithmeticError: 'ArithmeticException',
  OverflowError: 'ArithmeticException',
  ZeroDivisionError: 'ArithmeticException',
  FileNotFoundError: 'FileNotFoundException',
  NotImplementedError: 'UnsupportedOperationException',
};

/** Python's own wording, and the JVM's. */
const sameEvents: readonly (readonly [python: RegExp, java: RegExp])[] = [
  [
    /^ZeroDivisionError: (\w+ )?(division|modulo)( or modulo)? by zero$/m,
    /^ArithmeticException: .*by zero/,
  ],
  [
    /^IndexError: (\w+ (assignment )?index out of range|pop from .*)$/m,
    /^(\w*IndexOutOfBounds|NoSuchElement|EmptyStack)Exception/,
  ],
  [/^ValueError: (invalid literal for int|could not convert string)/, /^NumberFormatException/],
  [/^FileNotFoundError: \[Errno/, /^(FileNotFound|NoSuchFile)Exception/],
  // Its compiler refuses such an argument.
  [/^TypeError/, /^error: .* cannot be applied to \(.+\)$/m],
];

export const javaErrors: NativeErrors = {
  has: (type) => inJava.test(type),
  counterpart: (type) => javaCounterparts[type] ?? 'RuntimeException',
  respells: (type) => type.replace(/(Error)?$/, 'Exception'),
  // The first is as wrong as it would be in Python, and the second is what a stub throws.
  refuses: (error, type) =>
    /^(AssertionError|UnsupportedOperationException|Exit)$/.test(error.type) &&
    error.type !== javaCounterparts[type],
  isSameEvent: ({ text }, expected) =>
    sameEvents.some(([python, java]) => python.test(expected) && java.test(text)),
};
