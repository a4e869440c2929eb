// Output and files that differ from what is asked.

export const output = {
  'file.not-written': 'The file {name} was not written.',
  'file.differs': 'The file {name} differs.',
  'file.differs-in': 'The file {name} differs. {how}',
  'output.lacks': 'The output must contain {sought}.',
  'output.nothing': 'Nothing was printed. The output must contain {sought}.',
  'sought.text': '"{text}"',
  'sought.pattern': 'text that fits the regular expression `{pattern}`',
  'sought.named': '{what} (text that fits the regular expression `{pattern}`)',
  'output.any-case': '{fault} Capitals and small letters count as the same.',
  'output.any-order': '{fault} The lines may come in any order.',
  'output.line-missing': 'The line "{line}" is missing.',
  'output.line-extra': 'Line {number}, "{given}", should not be there.',
  'output.line-differs': 'Line {number} is "{given}", but should be "{line}".',
  'output.line-replaced':
    'The line "{line}" is missing, and line {number}, "{given}", should not be there.',
  'output.line-count': 'The number of lines "{line}" is {count}, but should be {wanted}.',
  'output.differs': 'The text differs.',
} as const;
