// Groups a class by the causes of its failures, as finely as an instructor can still take in.
import { sentencesOf, reasonOf } from '../../reports/wording.ts';
import { clip } from '../../reports/clip.ts';
import type { CheckResult, Failure } from '../../model/results.ts';
import { groupBy } from '../../text/group-by.ts';
import type { FailureGroup, StudentResult } from '../results.ts';
import { faultsIn, type Description, type Fault } from './faults/faults.ts';

interface Member extends Fault {
  readonly student: StudentResult;
}

export interface SampledGroup extends FailureGroup {
  /** Its title is in a failure's own words, which may hold a name. */
  readonly isQuoted: boolean;
  /** Which of its first student's failures stands for it: several can share one transcript. */
  readonly sample: number;
}

/** Small groups are joined under broader titles, until this many hold this share of who fails. */
const fewGroups = 10;
const mostStudents = 0.8;

/** Largest group first. A student is in one group for each distinct fault. */
export function groupFailures(students: readonly StudentResult[]): FailureGroup[] {
  return sampledGroups(students).map(({ title, check, transcript, students }) => ({
    title,
    check,
    transcript,
    students,
  }));
}

export function sampledGroups(students: readonly StudentResult[]): SampledGroup[] {
  return groupsOf(students).map(sampledGroup);
}

export function titleFrom({ check, failure }: { check: CheckResult; failure: Failure }): string {
  const reason = reasonOf(failure, 'instructor');
  // An explanation may quote the case.
  if (check.hidden) return reason;
  const { explanation, message } = sentencesOf(failure, 'instructor');
  return clip(explanation ?? message?.split('\n')[0] ?? reason, 300);
}

type Group = [Member, ...Member[]];

function groupsOf(students: readonly StudentResult[]): Group[] {
  const members = students.flatMap((student) =>
    faultsIn(student.checks).map((fault) => ({ ...fault, student })),
  );
  const failing = sizeOf(members);
  for (let least = 1; ; least = Math.ceil(least * 1.3)) {
    const groups = groupsOfAtLeast(least, members).sort((a, b) => sizeOf(b) - sizeOf(a));
    const held = sizeOf(groups.slice(0, fewGroups).flat());
    if (held >= mostStudents * failing || least > failing) return groups;
  }
}

function sizeOf(members: readonly Member[]): number {
  return new Set(members.map(({ student }) => student)).size;
}

/** The members of a smaller group take their next broader description, while they have one. */
function groupsOfAtLeast(least: number, members: readonly Member[]): Group[] {
  const keys = new Map(
    members.map((member) => [member, member.descriptions.map(({ key }) => key)]),
  );
  for (;;) {
    const groups = groupBy(members, (member) => keys.get(member)?.[0] ?? '');
    const small = groups.filter((group) => sizeOf(group) < least).flat();
    const most = Math.max(...small.map((member) => keys.get(member)?.length ?? 0));
    if (most <= 1) return groups;
    for (const member of small) if (keys.get(member)?.length === most) keys.get(member)?.shift();
  }
}

function sampledGroup(group: Group): SampledGroup {
  const [{ check, failure, descriptions }] = group;
  const isShared = ({ key }: Description): boolean =>
    group.every((member) => member.descriptions.some((each) => each.key === key));
  const title = descriptions.find(isShared)?.title;
  return {
    check: check.id,
    transcript: failure.transcript,
    title: title ?? titleFrom({ check, failure }),
    isQuoted: title === undefined,
    students: [...new Set(group.map(({ student }) => student.id))],
    sample: check.failures.indexOf(failure),
  };
}
