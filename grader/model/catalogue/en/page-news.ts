// What the self-check page says as a student works.

export const pageNews = {
  'status.downloading': 'Downloading {name}…',
  'status.starting': 'Starting {name}…',
  'status.checking': 'Checking…',
  'status.slow': 'Still checking. Code that never ends is stopped in a moment…',
  'status.stopped': 'Stopped.',
  'status.not-checked': 'Not checked.',
  'result.nothing': 'Nothing was checked.',
  'result.caption': 'A self-check, not your grade',
  'result.caption-of': 'A self-check of {files}, not your grade',
  'result.stale': 'your code has changed since',
  'result.broke': 'The checker broke',
  'result.no-script': 'Its script could not be downloaded.',
  'result.try-again': 'This says nothing about your code. Check again, or reload the page.',
  'status.no-compiler':
    'This page cannot run {name}. Check your work with the hand-out of this exercise instead.',
  'notice.unfinished': 'The last check did not finish. Look for a loop that keeps filling memory.',
  'notice.archive': '{name} is an archive. Unpack it, and open the files in it.',
  'notice.many-files': 'That is more than {limit} files. Open only those of this exercise.',
  'notice.too-large': 'That is more than {limit}, the most that this page takes.',
  'notice.no-code': 'There is no {languages} file among those.',
  'notice.set-aside': 'What you typed here is kept as {names}.',
  'notice.not-kept': 'After a reload, open {names} again: it is too large to be kept.',
  'notice.gone': 'Open {names} again: it was too large to be kept.',
  'notice.files': '{count, plural, one {# file} other {# files}}',
  'notice.notebook': 'To change a notebook, save it in Jupyter or Colab and open it again.',
  'notice.started-over': 'You are back at the start, in every language.',
  'notice.removed': 'Removed {name}.',
  'notice.no-storage':
    'This browser does not keep your code. Download it before you leave the page.',
  'page.lack':
    "{what, select, package {the module {name}} module {Node's module {name}} member {Node's {name}} use {this use of Node's {name}} event {Node's {name} event} part {all of the module {name}} errno {the error numbers of Linux} processes {other processes} recursion {very deep recursion} sizes {a length or an index of more than 32 bits} system {a service of the operating system} other {{name}}}",
  'choice.undo': 'Undo',
  'choice.add-data': 'Add as data',
} as const;
