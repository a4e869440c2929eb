// What a run that was followed line by line has shown.

export const watched = {
  'place.line': 'line {line}',
  'place.cell': 'line {line} of cell {cell}',
  'place.last-print': 'This was the last line to print something.',
  'loop.long': 'In a second run, this loop was still going after {lines, number} lines.',
  'loop.long-with':
    'In a second run, this loop was still going after {lines, number} lines. In its last rounds, these did not change: {steady}.',
  'cause.outside':
    '`{name}` is a variable of `{owner}`, and exists only inside it. Have `{owner}` return it, and keep the result.',
  'cause.no-value':
    'On {line}, `{name}` gets what `{method}` returns, and that is `None`: `{method}` changes the list itself.',
  'cause.lacking': '{reason} So `{lacking}` is `undefined`.',
  'cause.empty': '`{code}` is `{shown}` here, so it has no properties or methods.',
  'cause.no-method': '`{whole}` has no method `{method}`.',
  'cause.no-method-in': '`{whole}` is `{shown}` here, which has no method `{method}`.',
  'cause.has-method': '{reason} It does have `{meant}`.',
  'cause.not-callable':
    '`{code}` is `{shown}` here. That is no function, so `(…)` cannot follow it.',
  'cause.constant':
    '`{name}` is declared with `const` on {line}, so it cannot get another value. Declare it with `let`.',
  'cause.too-early': '`{name}` is used before its declaration has run.',
  'cause.too-early-for': '`{name}` is used before its declaration on {line} has run.',
  'cause.not-iterable':
    '`{code}` is `{shown}` here, which cannot be gone through item by item as an array can.',
  'walk.open': 'Step through this run',
  'walk.step': 'Step {number} of {count}',
  'walk.before': 'Before {line} runs',
  'walk.returns': 'On {line}, the call returns',
  'walk.in': '{event} (in {name})',
  'walk.skipped': '{count, plural, one {# step is} other {# steps are}} left out before this one.',
  'walk.goes-on': 'The run goes on, but no more of it was kept.',
  'walk.bounds': 'At most {count} variables are shown, and “…” stands for the rest of a value.',
  'walk.back': 'Back',
  'walk.next': 'Next',
  'slip.unclosed-file':
    'The writer that is made at {at} is never closed, so the text that it still holds does not reach the file. Call its `close()`.',
  'slip.caught-error':
    'The error is thrown at {at}, but your own code catches it again. Let it reach the caller.',
  'slip.closed-input':
    'The read at {at} comes after `System.in` was closed. Closing any Scanner on it closes it for all, so use one Scanner and keep it open.',
  'slip.equals-overload':
    'The parameter of the `equals` at {at} is no `Object`, so lists and `Objects.equals` do not use it. Write `public boolean equals(Object other)`.',
  'slip.strings-compared':
    'At {at}, `==` or `!=` took two strings with the same text to be different, since they are two objects. Use `equals`. In jshell the mistake may not show, as equal literals are one object there.',
  'slip.leftover-line':
    '`nextLine()` at {at} gave an empty text: the rest of the line that `nextInt()` or the like had read from. Call `nextLine()` once more, right after that read.',
} as const;
