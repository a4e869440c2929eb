// The guide in a student's pack, in Markdown.

export const guide = {
  'guide.heading': 'Checking your work',
  'guide.in-folder': 'Write your solution in this folder, in {languages}.',
  'guide.in-files': 'Write your solution in {files}.',
  'guide.in-one-language':
    'Write your solution in one language: {files}. Leave the others as they are, or delete them.',
  'guide.problems': 'Write the solution of each problem in its own file:',
  'guide.own-starter':
    'The starter code for this version is in `{folder}`. Before you begin, copy what is in there to this folder.',
  'guide.needs': 'You need [Node](https://nodejs.org/) 20.19 or later{more}.',
  'guide.also-needs': ', and for a solution in {language} also {what}',
  'guide.on-linux': '{name}, on Linux',
  'guide.version': '{name} {version} or later',
  'guide.packages': 'Install its packages with `{command}`.',
  'guide.run':
    'The checker is in this folder, and needs no network. Open a terminal here, and run:',
  'guide.command': 'Command',
  'guide.effect': 'What it does',
  'guide.check': 'Finds your solution and checks it',
  'guide.watch': 'Checks again whenever you save. Ctrl-C ends it',
  'guide.file': 'FILE',
  'guide.check-file': 'Checks that file alone',
  'guide.failures':
    'A failed check shows the steps to try yourself, what was expected, and what your code did.\nStart with the first one: later failures often have the same cause.',
  'guide.no-promise':
    'Passing here is no promise of full marks, since your work may be graded on other cases.',
  'guide.unchecked':
    'The exercise has {count, plural, one {# more check} other {# more checks}}, for {points}, that only your teacher can run.',
  'guide.keep':
    'If this folder is a repository on GitHub or GitLab, each push is checked too.\nLeave `redink/` and `redink-pack.json` as they are: they are the checker and its cases.',
} as const;
