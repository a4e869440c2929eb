// The change that mends the code.

export const repairs = {
  'repair.one': 'One change on {place} makes {checks} pass.',
  'repair.adds-before': '{one} Something is missing just before that line.',
  'repair.adds-after': '{one} Something is missing just after that line.',
  'repair.two': 'Two changes, on {place} and {also}, make {checks} pass.',
  'repair.twice': 'Two changes on {place} make {checks} pass.',
  'repair.line': 'line {line}',
  'repair.in-cell': 'line {line} of cell {cell}',
  'repair.in-file': '{place} of {file}',
  'repair.all': 'every check',
  'repair.visible': 'every visible check',
  'repair.of-problem': '{checks} of that problem',
  'repair.searching': 'Looking for a small change that mends it…',
  'repair.label': 'Nearly there',
} as const;
