// What report.html embeds. A class mostly passes and fails alike, so each distinct check result
// and each distinct file stands in the page once, and students point at them.
import type { CheckResult, NamedText } from '../../model/results.ts';
import type { ClassResults, StudentResult } from '../results.ts';
import type { SampledGroup } from './groups.ts';
import type { Titles } from './titles.ts';

export interface ClassData extends ClassResults {
  readonly groups: readonly SampledGroup[];
  readonly titles?: Titles;
  /** For each student in order, the logins and numbers that their result does not hold. */
  readonly aliases?: readonly (readonly string[])[];
}

/** Every id, login and email address of the student at this index. */
export function accountsOf({ students, aliases }: ClassData, index: number): string[] {
  const { id, rosterId, email } = students[index] ?? {};
  return [id, rosterId, email, ...(aliases?.[index] ?? [])].flatMap((each) => each || []);
}

export interface PackedClass extends Omit<ClassData, 'students'> {
  readonly checks: readonly CheckResult[];
  readonly students: readonly (Omit<StudentResult, 'checks'> & { readonly checks: number[] })[];
}

export interface PackedSources {
  readonly texts: readonly string[];
  /** For each student in order, the name and the text of each file. */
  readonly files: readonly (readonly [string, number][])[];
}

export function packClass(results: ClassData): PackedClass {
  const pool = new Pool<CheckResult>();
  const students = results.students.map((student) => ({
    ...student,
    checks: student.checks.map((check) => pool.add(check, JSON.stringify(check))),
  }));
  return { ...results, students, checks: pool.items };
}

export function unpackClass({ checks, ...packed }: PackedClass): ClassData {
  const students = packed.students.map((student) => ({
    ...student,
    checks: student.checks.flatMap((index) => checks[index] ?? []),
  }));
  return { ...packed, students };
}

export function packSources(
  students: readonly StudentResult[],
  sources: ReadonlyMap<string, readonly NamedText[]>,
): PackedSources {
  const pool = new Pool<string>();
  const files = students.map(({ id }) =>
    (sources.get(id) ?? []).map(({ name, text }): [string, number] => [name, pool.add(text, text)]),
  );
  return { texts: pool.items, files };
}

export function unpackSources({ texts, files }: PackedSources, student: number): NamedText[] {
  return (files[student] ?? []).map(([name, index]) => ({ name, text: texts[index] ?? '' }));
}

class Pool<Item> {
  readonly items: Item[] = [];
  private readonly places = new Map<string, number>();

  add(item: Item, key: string): number {
    const place = this.places.get(key) ?? this.items.push(item) - 1;
    this.places.set(key, place);
    return place;
  }
}
