// The labels within one failure. A page gives a label its capital.

export const failure = {
  'label.expected': 'expected',
  'label.yours': 'yours',
  'label.screen': 'screen',
  'label.error-output': 'standard error',
  'label.compiler-warnings': 'compiler warnings',
  'label.typed': 'typed',
  'label.file': 'file {name}',
  'label.hint': 'Hint',
  'label.empty': '(empty)',
  'label.enter': '{count, plural, one {(Enter)} other {(Enter, {count} times)}}',
  'more.lines': '{count, plural, one {# more line} other {# more lines}}',
  'more.files': '{count, plural, one {# more file} other {# more files}}',
  'more.calls': '{count, plural, one {# more call} other {# more calls}}',
  'more.times': '{count, plural, one {# more time} other {# more times}}',
  'frame.at': 'at {place}',
  'frame.cell': 'cell {cell}',
  'frame.line': 'line {line}',
  'frame.name': 'in {name}',
  'frame.in-cell': '{file}, cell {cell}',
  'frame.line-in-cell': '{file}, cell {cell}, line {line}',
  'failure.same-text': 'The text is the same, but it was not given in the way asked.',
  'failure.repeats':
    '{count, plural, one {# more example fails} other {# more examples fail}} for the same reason.',
  'failure.examples': '{count, plural, one {The example is} other {The examples are}} at {places}',
} as const;
