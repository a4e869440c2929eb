import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../../model/errors.ts';
import { sumOfPoints } from '../../../model/points.ts';
import { isSamePlace } from '../../output/places.ts';
import type { Student } from '../../roster/class-list.ts';
import { openCsv, type SheetFile } from '../../sheets/open-sheet.ts';
import { cellAt } from '../../sheets/read-sheet.ts';
import { assignMarks } from './assign-marks.ts';
import { maximumIn, readMarksSheet, type MarksSheet } from './columns.ts';
import { extendSheet } from './extend-sheet.ts';
import { combine, noMarks, type MarkableCheck, type Marks } from './marks.ts';

export interface MarksSources {
  /** The sheet in the output folder, which need not exist yet. */
  readonly own: string;
  /** A sheet that the instructor named. It is only read, and its cells come first. */
  readonly named?: SheetFile;
  /** Set where the output folder was last used for another exercise. */
  readonly otherExercise?: string;
  /** The folder with the marks of `redink review`, where it has some. */
  readonly reviewed?: string;
  /** The students of all earlier runs, whose rows are theirs also after they have left. */
  readonly earlierIds?: ReadonlySet<string>;
}

export interface GatheredMarks {
  /** What was typed for each student, before a group shares any of it. */
  readonly byStudent: ReadonlyMap<Student, Marks>;
  /** The new text of the output folder's sheet, where it lacks a row or a column. */
  readonly extended?: string;
  /** The checks with a column whose title does not say what the points are out of. */
  readonly untitled: ReadonlySet<string>;
  readonly warnings: readonly string[];
}

export function gatherMarks(
  { own, named, otherExercise, reviewed, earlierIds = new Set() }: MarksSources,
  students: readonly Student[],
  checks: readonly MarkableCheck[],
): GatheredMarks {
  // An override may hold extra credit.
  const maxScore = sumOfPoints(checks.map(({ points }) => points));
  const sheet = existsSync(own) ? readMarksSheet(openCsv(own), checks) : undefined;
  const found = sheet && assignMarks(sheet, students, maxScore, earlierIds);
  const namesOwn = named !== undefined && isSamePlace(named.file, own);
  if (otherExercise !== undefined && found?.byStudent.size && !namesOwn) {
    const fix = 'Use another output folder, or name this file as the marks sheet.';
    throw new InputError(`These marks were given for "${otherExercise}". ${fix}`, { file: own });
  }
  if (otherExercise !== undefined && reviewed !== undefined && !namesOwn) {
    const fix = `Use another output folder, or keep them with --marks ${own}.`;
    throw new InputError(`These marks were given for "${otherExercise}". ${fix}`, {
      file: reviewed,
    });
  }
  const marks = new Map(found?.byStudent);
  const warnings = [...(found?.warnings ?? [])];
  const namedSheet = named && !namesOwn ? readMarksSheet(named, checks) : undefined;
  if (namedSheet) {
    const preferred = assignMarks(namedSheet, students, maxScore, earlierIds);
    warnings.push(...preferred.warnings);
    for (const [student, first] of preferred.byStudent) {
      const second = marks.get(student) ?? noMarks;
      marks.set(student, combine(first, second));
      if (!isDeepStrictEqual(combine(first, second), combine(second, first))) {
        warnings.push(
          `${namedSheet.file} and ${own} differ about ${student.id}; the first one counts.`,
        );
      }
    }
  }
  const workbook = own.replace(/csv$/, 'xlsx');
  if (existsSync(workbook) && !(named && isSamePlace(named.file, workbook))) {
    warnings.push(`${workbook} is not read. If it holds marks, name it with --marks.`);
  }
  const newcomers = students.filter((student) => !found?.listed.has(student));
  const extended = extendSheet(sheet, newcomers, checks);
  const untitled = new Set([sheet, namedSheet].flatMap((each) => (each ? untitledIn(each) : [])));
  const byStudent = new Map(students.map((each) => [each, marks.get(each) ?? noMarks]));
  return { byStudent, extended, untitled, warnings };
}

function untitledIn({ checkColumns, header }: MarksSheet): string[] {
  return [...checkColumns]
    .filter(([, column]) => maximumIn(cellAt(header, column)) === undefined)
    .map(([{ id }]) => id);
}
