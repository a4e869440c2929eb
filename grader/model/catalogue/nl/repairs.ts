export const repairs = {
  'repair.one': 'Met één wijziging op {place} slaagt {checks}.',
  'repair.two': 'Met twee wijzigingen, op {place} en {also}, slaagt {checks}.',
  'repair.twice': 'Met twee wijzigingen op {place} slaagt {checks}.',
  'repair.line': 'regel {line}',
  'repair.in-cell': 'regel {line} van cel {cell}',
  'repair.in-file': '{place} van {file}',
  'repair.all': 'elke test',
  'repair.visible': 'elke zichtbare test',
  'repair.of-problem': '{checks} van die opgave',
  'repair.label': 'Bijna goed',
};
