// The rules of a `files` check.

export const rules = {
  'rule.name': 'The file is named {name}, but its name must fit {pattern}.',
  'rule.required': 'The submission must hold a file named {pattern}, which is not empty.',
  'rule.header': 'The comment at the top of {entry} must give {what}.',
  'rule.size': '{entry} has {size}, and may have {limit}.',
  'rule.quiet':
    'Importing {entry} {event}. It should only define things: put the rest under {guard}',
  'rule.empty': '{entry} has no code yet, so it earns nothing here.',
  'rule.starter': '{entry} has only the code that was handed out, so it earns nothing here.',
  'rule.main-test': 'a test that the file is the main module',
  'rule.forbidden': '{construct} is not allowed.',
  'rule.forbidden-in': '{construct} is not allowed in {place}.',
  'rule.wanted': 'There must be {construct}.',
  'rule.wanted-in': 'There must be {construct} in {place}.',
  'found.call': 'Calling {name}',
  'found.import': 'Importing {name}',
  'found.recursion': 'The recursive call of {name}',
  'found.loop': 'A {name} loop',
  'found.comprehension': 'A comprehension',
  'wanted.call': 'a call of {names}',
  'wanted.import': 'an import of {names}',
  'wanted.loop': 'a {names} loop',
  'wanted.any-loop': 'a loop',
  'wanted.recursion': 'recursion',
} as const;
