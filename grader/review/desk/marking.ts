import type { Change } from '../../classroom/marking/actions.ts';
import { checkZoneKnown } from '../../classroom/scoring/late/lateness.ts';
import { parseExtension, spellExtension } from '../../classroom/scoring/late/times.ts';
import { parseMoment, pointsUpTo } from '../../classroom/scoring/marks/read-row.ts';
import { messageOf } from '../../model/errors.ts';
import { roundPoints, sumOfPoints } from '../../model/points.ts';
import { linesAt } from '../files/contents.ts';
import { forStudent, found, Refused } from './cell-change.ts';
import type { IntentTo } from './intents.ts';
import { fileKey, type Standing } from './standing.ts';

/** A field takes what its column in the marks sheet takes. */
export function typeMark(intent: IntentTo<'type'>, standing: Standing): Change[] {
  const student = found(standing.withKey(intent.student), 'student');
  const text = intent.text.trim();
  function read<Value>(parse: (text: string) => Value | undefined, wanted: string): Value | null {
    const value = text === '' ? null : parse(text);
    if (value === undefined) throw new Refused(`"${text}" should be ${wanted}.`);
    return value;
  }
  const readPoints = (most: number): number | null =>
    read((typed) => pointsUpTo(most, typed), `a number from 0 to ${roundPoints(most)}`);

  const { kind, key } = intent;
  if (kind === 'check') {
    const check = found(
      standing.checks.find(({ id }) => id === key),
      'check',
    );
    const points = readPoints(check.points) ?? undefined;
    const { items = [] } = standing.decisions.of(student).value(kind, key) ?? {};
    const value = points === undefined && items.length === 0 ? null : { items, points };
    return forStudent(standing, student, { kind, key, value });
  }
  const value = {
    comment: () => text || null,
    override: () => readPoints(sumOfPoints(standing.checks.map(({ points }) => points))),
    submitted() {
      const submittedAt = read(parseMoment, 'a time like 2026-03-01T23:59');
      checkZone(standing, { submittedAt: submittedAt ?? undefined });
      return submittedAt;
    },
    extension() {
      const wanted = 'a length like 2d or 36h, a deadline like 2026-03-01T23:59, or "waived"';
      const extension = read(parseExtension, wanted);
      checkZone(standing, { extension: extension ?? undefined });
      return extension && spellExtension(extension);
    },
  }[kind]();
  return forStudent(standing, student, { kind, key: '', value });
}

function checkZone({ opened }: Standing, timing: Parameters<typeof checkZoneKnown>[0][0]): void {
  try {
    if (opened.run.policy) checkZoneKnown([timing], opened.run.policy);
  } catch (error) {
    throw new Refused(messageOf(error));
  }
}

/** A comment keeps its lines, so that it can be read without the file. */
export function commentOnLine(intent: IntentTo<'note'>, standing: Standing): Change[] {
  const student = found(standing.withKey(intent.student), 'student');
  const { id: key, cell, line } = intent;
  const text = intent.text.trim();
  if (text === '') return forStudent(standing, student, { kind: 'line', key, value: null });
  const file = standing.filesOf(student).find((each) => fileKey(each) === intent.file);
  const place =
    standing.decisions.of(student).value('line', key) ??
    (file && { file: file.path, cell, line, code: linesAt(standing.opened.out, file, cell, line) });
  const value = { ...found(place, 'file'), text };
  return forStudent(standing, student, { kind: 'line', key, value });
}
