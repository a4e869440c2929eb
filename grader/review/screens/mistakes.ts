// The groups that can be marked at once: those who failed alike, and those who nearly passed.
import { titleFrom, type SampledGroup } from '../../classroom/report/groups.ts';
import type { Student } from '../../classroom/roster/class-list.ts';
import type { CheckResult, Failure } from '../../model/results.ts';
import { adviceIn } from '../../reports/repairs.ts';
import { digest } from '../../system/digest.ts';
import type { Scene } from './scene.ts';

export interface Mistake {
  /** An item that was made for the group has this, so it stays the same from run to run. */
  readonly key: string;
  readonly title: () => string;
  readonly members: readonly Student[];
  /** One student's failure, which stands for the group. */
  readonly sample: () => Sample | undefined;
}

interface Sample {
  readonly check: CheckResult;
  readonly failure: Failure;
}

export const nearMisses = 'near';

export function mistakesIn(scene: Scene): Mistake[] {
  const places = new Map(scene.students.map(({ id }, at) => [id, at]));
  const taken = new Set<string>();
  const groups = scene.groups.map((group): Mistake => {
    let key = digest(`${group.check} ${group.title}`).slice(0, 12);
    while (taken.has(key)) key = digest(key).slice(0, 12);
    taken.add(key);
    const members = group.students
      .flatMap((id) => places.get(id) ?? [])
      .sort((one, other) => one - other)
      .flatMap((at) => scene.students[at] ?? []);
    const sample = (): Sample | undefined => sampleOf(scene, group);
    const title = (): string => {
      const quoted = group.isQuoted && sample();
      return quoted ? titleFrom(quoted) : group.title;
    };
    return { key, title, members, sample };
  });
  return [nearMissesIn(scene), ...groups].filter(({ members }) => members.length > 0);
}

/** Changes of one kind stand together, so that they get like credit. */
function nearMissesIn(scene: Scene): Mistake {
  const members = scene.students
    .flatMap((student) => {
      const [only, other] = adviceIn(scene.seatOf(student).student);
      const isNear = only && !other && !only.repair.also;
      return isNear ? { student, kind: only.repair.changes?.[0]?.kind ?? '' } : [];
    })
    .sort((one, other) => one.kind.localeCompare(other.kind, 'en'))
    .map(({ student }) => student);
  const title = (): string => 'One small change from full marks';
  return { key: nearMisses, title, members, sample: () => undefined };
}

function sampleOf(
  scene: Scene,
  { students: [id = ''], check: checkId, sample }: SampledGroup,
): Sample | undefined {
  const check = scene
    .seatOf({ id })
    .shown()
    .checks.find((each) => each.id === checkId);
  const failure = check?.failures[sample];
  return check && failure && { check, failure };
}
