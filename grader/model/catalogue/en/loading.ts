// Code and notebooks that do not load cleanly.

export const loading = {
  'load.stopped': 'Loading {entry} {event}, so nothing in it could be checked.',
  'load.syntax': '{at}: {type}: {problem} ({interpreter})',
  'load.broke-off': "{at}: loading broke off before this check's code was defined: it {event}",
  'load.demo': '{at}: code at the top level {event}. What was defined by then was graded.',
  'load.source-limit': 'The source has {size}, and the limit is {limit}.',
  'cell.passed': '{at}: this cell {event}. The other cells still ran.',
  'cell.more': 'More cells did not run to their end: {count}.',
  'cell.undefined': '`{name}` was never defined, because its cell {event} ({at})',
  'cell.broke': 'A cell did not run to its end, which may be the cause: it {event} ({at})',
  'notebook.unread': '{file} {problem}.',
  'notebook.language': 'is a notebook in {language}, and only Python notebooks can be run',
  'notebook.damaged':
    'cannot be read as a notebook: {why}. Save it again from Jupyter or Colab, as .ipynb',
  'notebook.empty': 'the file is empty',
  'notebook.conflict': 'it holds the marks of a merge conflict',
  'notebook.page': 'it is a web page',
  'notebook.no-cells': 'it has no list of cells',
  'notebook.cut': 'its JSON is damaged or cut short',
  'notebook.other': 'it is another kind of file under that name',
} as const;
