// An assignment is an exercise made of other exercises, its problems.
import type { Exercise, Problem } from './exercise.ts';

interface Named {
  readonly id: string;
  readonly title: string;
}

/** A problem's check, or its result, under the id and title that the assignment gives it. */
export function inProblem<Each extends Named>(problem: Exercise, each: Each): Each {
  return { ...each, id: `${problem.name}.${each.id}`, title: `${problem.title}: ${each.title}` };
}

/** `own` has only the checks that are about the hand-in as a whole. They come last. */
export function withProblems(own: Exercise, problems: readonly Problem[]): Exercise {
  const all = <Each extends Named>(of: (exercise: Exercise) => readonly Each[]): Each[] => [
    ...problems.flatMap((problem) => of(problem).map((each) => inProblem(problem, each))),
    ...of(own),
  ];
  return {
    ...own,
    problems,
    checks: all(({ checks }) => checks),
    unchecked: all(({ unchecked }) => unchecked),
  };
}

/** The reverse of `withProblems`. */
export function ownPart({ problems = [], ...assignment }: Exercise): Exercise {
  const isOwn = ({ id }: Named): boolean => !problems.some(({ name }) => id.startsWith(`${name}.`));
  const { checks, unchecked } = assignment;
  return {
    ...assignment,
    ...{ references: [], provided: [], testFiles: [], requires: [] },
    checks: checks.filter(isOwn),
    unchecked: unchecked.filter(isOwn),
  };
}

/** The exercises that have a reference and a solution each. */
export function problemsOf(exercise: Exercise): readonly Exercise[] {
  return exercise.problems ?? [exercise];
}

/** Where it was loaded from. A problem may lie outside its assignment's folder. */
export function pathsOf({ path, problems = [] }: Exercise): string[] {
  return [path, ...problems.map((problem) => problem.path)].filter(Boolean);
}

/** The problems' starter or provided files, where a hand-out has them. */
export function laidOut<
  Part extends { readonly folder: string },
  File extends { path: string; locale?: string | undefined },
>(problems: readonly Part[], filesOf: (problem: Part) => readonly File[]): File[] {
  const files = problems.flatMap((problem) =>
    filesOf(problem).map((file) => ({ ...file, path: problem.folder + file.path })),
  );
  return [...new Map(files.map((file) => [`${file.locale ?? ''}/${file.path}`, file])).values()];
}
