import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { check, loadExercise, type GraderOptions, type Report } from 'redink';
import { root } from './cli.ts';
import { folder } from './folder.ts';

/** Grades in this process. `exercise` and `submission` name some of `files`, or bundled things. */
export async function grade(
  files: Record<string, string | Uint8Array>,
  exercise: string,
  submission: string,
  given: GraderOptions & { repair?: boolean } = {},
): Promise<Report> {
  const options = { repair: false, ...given };
  const place = folder(files);
  const named = (name: string) =>
    statSync(join(place, name), { throwIfNoEntry: false }) ? join(place, name) : name;
  return check(await loadExercise(named(exercise), options), named(submission), options);
}

export function failuresOf(report: Report) {
  return report.checks.flatMap(({ failures }) => failures);
}

export function verdicts(report: Report): Record<string, string> {
  return Object.fromEntries(
    report.checks.map(({ id, status, failures }) => [id, failures[0]?.reason ?? status]),
  );
}

export function fixture(path: string): string {
  return readFileSync(join(root, 'fixtures', path), 'utf8');
}

export function fixturesIn(path: string): string[] {
  return readdirSync(join(root, 'fixtures', path)).map((name) => `${path}/${name}`);
}

/** The checks that a wrong fixture says that it fails. */
export function listedFailures(path: string): string[] {
  return /fails: (.*)/.exec(fixture(path))![1]!.split(', ');
}
