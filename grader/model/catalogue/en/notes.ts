// Why a check or a submission has no verdict.

export const notes = {
  'note.test-needs':
    '{file} imports {name}, which is neither installed nor handed in, so its tests could not run.',
  'note.replaced-module': '{file} was not used, since the tests have a helper of that name.',
  'note.spare-module': '{file} was not handed in, so the one beside the tests was used.',
  'note.manual': 'A person gives these points.',
  'note.marked': 'A person gave these points.',
  'note.needs-review': 'It needs "{title}", which a person must judge.',
  'note.needs': 'It needs "{title}" to pass first.',
  'note.earlier-failure': 'An earlier check failed.',
  'note.not-loaded': 'The code does not load: see "{title}".',
  'note.not-graded': 'Nothing was graded.',
  'note.not-run': 'This check cannot be run on this submission.',
  'note.unparsed': '{file} could not be parsed, so it is not known whether it keeps the rules.',
  'note.slow-pattern':
    'It takes too long to search this output for `{pattern}`, so a person must judge it.',
  'note.silent-wait':
    'The program came to a standstill. It may be stuck, or may be reading input in a way that redink cannot follow in a dialogue, so a person must try it.',
  'note.pattern-in-prompt':
    'Only an unfinished line before a read fits `{pattern}`. That may be a prompt or an answer, so a person must judge it. End an answer with a line break.',
  'note.unsure-line':
    'Line {line} of {file} can be read in more than one way, so a person must judge whether it keeps the rules.',
  'note.which-method':
    'Several methods fit the call of {name} on line {line} of {file}, so a person must judge whether it is recursion.',
  'note.redefined':
    '{name} is defined more than once in {file}, and whether the rules are kept depends on which one counts.',
  'note.broke': 'The grader broke: {problem}',
  'note.author': 'The exercise is at fault: {problem}',
  'note.refused': '{problem}',
  'note.not-portable': '{problem}',
  'note.language': 'This exercise cannot grade {languages}.',
  'note.not-begun':
    'No starter file has been changed yet. Write your solution in {files}, and save it.',
  'note.only-provided':
    'There is nothing to grade: the exercise provides its own {files}, so the work must be in a file of another name.',
  'note.no-files':
    'There is nothing to grade: this needs a {languages} file, and there are no files.',
  'note.no-source':
    'There is nothing to grade: this needs a {languages} file, and there is only {files}.',
  'note.long-prompts':
    'The output is right if all that was printed before the last read is a prompt, such as "{line}". A person must decide that.',
  'note.other-language':
    'There is nothing to grade: {file} is {language}, and this exercise takes only {languages}.',
  'note.unclear-entry': 'It is not clear which file to grade: {files}.',
  'note.not-handed-in':
    '{title} was not handed in, so it scores 0. No file has its name, such as {file}, or holds its solution.',
  'note.unclear-problem':
    'It is not clear which file is for this problem, if any: {files}. Name the solution after the problem and leave out other versions, or have a person decide.',
  'note.unfit-file': 'This problem cannot grade {files}, and no other file is for it.',
  'note.no-problem': 'No file is clearly for one of the problems. The hand-in holds {files}.',
  'note.several-entries':
    'It is not clear which file to grade, and their scores differ: {scores}. This is the result of {entry}, and it is not final. Leave only the solution, or have a person decide.',
  'note.misfit':
    '{problem} The code may need that file, so this result is not final. Rename the file, or grade on Linux.',
  'note.equal-entries':
    'Several files could be the solution, and they score alike: {scores}. This is the result of {entry}.',
  'note.sandbox-lacks':
    'Running {yourCode} needs {what}, which the deno sandbox does not have. So it was not graded, and may be right or wrong.',
  'note.sandbox-doubt':
    'This may fail only because it uses {what}, which the deno sandbox does not have. So the score is not final.',
  'note.page-lacks':
    'Running {yourCode} needs {what}, which this page does not have. So it was not checked, and may be right or wrong.',
  'note.page-lacks-module':
    'Running {yourCode} needs the module {name}, which this page does not have. So it was not checked, and may be right or wrong. If that module is a file of yours, open it together with the others. Also mind its spelling.',
  'list.nothing': 'no files',
  'list.more': '{items} and {count} more',
} as const;
