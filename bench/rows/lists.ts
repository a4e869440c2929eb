// The rows for a small exercise with beginners' mistakes, of which four never end.
import { readCourse, writeFiles } from '../beginners.ts';
import type { Bench } from '../bench.ts';
import { writeBeginners } from '../classes.ts';
import type { Invocation } from '../processes.ts';
import { doctestRuns } from '../rivals.ts';
import { printRow } from '../table.ts';

const endless = [
  // The index is stuck, and nothing changes.
  `def remove_extras(lst):
    out = []
    i = 0
    while i < len(lst):
        if lst[i] not in out:
            out.append(lst[i])
            i += 1
    return out
`,
  // The index is stuck, and the result grows.
  `def remove_extras(lst):
    out = []
    i = 0
    while i < len(lst):
        if lst[i] not in lst[:i]:
            out.append(lst[i])
        else:
            i += 1
    return out
`,
  // The wrong counter is raised.
  `def remove_extras(lst):
    i = 0
    removed = 0
    while i < len(lst):
        if lst.index(lst[i]) < i:
            removed += 1
        else:
            i += 1
    return lst[:len(lst) - removed]
`,
  // It adds to the list that it goes over.
  `def remove_extras(lst):
    out = lst
    for item in lst:
        if item in out:
            out.append(item)
    return out
`,
];

/** It steps past the end that it tests for. Nothing proves that, so each check waits for it. */
const unproven = `def remove_extras(lst):
    i = 0
    while i != len(lst):
        i += 2
    return lst
`;

export async function benchLists(bench: Bench): Promise<void> {
  const { size } = bench.settings;
  const [exercise, folder] = [bench.at('unique'), 'lists'];
  writeFiles(exercise, readCourse('unique').exercise);
  const { names, failing } = writeBeginners(bench.at(folder), 'unique', size, endless);
  const doctests = (each: string): Invocation[] =>
    doctestRuns(bench, bench.at('unique/examples.txt'), each, names);
  const [plain = [], searching = [], loop = []] = await bench.inTurns([
    bench.grading({ exercise, folder, failing }),
    bench.grading({ exercise, folder, failing, flags: [] }),
    bench.rival(doctests(folder)),
  ]);
  printRow(`\`grade\`, ${size} small list functions, against the doctest loop`, plain, loop, 0.5);
  printRow('The same with the search for repairs, against the row above', searching, plain, 4);

  const waited = { exercise, folder: 'lists-waited', failing };
  writeBeginners(bench.at(waited.folder), 'unique', size, endless.with(1, unproven));
  const [ours = [], theirs = []] = await bench.inTurns(
    [bench.grading(waited), bench.rival(doctests(waited.folder))],
    1,
  );
  printRow('The same without repairs, where one of the four is not proven endless', ours, theirs);
}
