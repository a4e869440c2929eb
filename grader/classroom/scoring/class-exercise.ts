import type { CheckBase, RubricItem } from '../../model/check.ts';
import type { CheckKind } from '../../model/results.ts';

/** What scoring needs to know of an exercise. It is plain data, so the output folder can keep it. */
export interface ClassExercise {
  readonly name: string;
  readonly title: string;
  readonly checks: readonly ClassCheck[];
}

export interface ClassCheck extends Pick<
  CheckBase,
  'id' | 'title' | 'points' | 'extra' | 'hidden'
> {
  readonly kind: CheckKind;
  readonly rubric?: readonly RubricItem[] | undefined;
}

export function plainExercise({ name, title, checks }: ClassExercise): ClassExercise {
  const plain = ({ id, title, kind, points, extra, hidden, rubric }: ClassCheck): ClassCheck => ({
    ...{ id, title, kind, points, extra, hidden, rubric },
  });
  return { name, title, checks: checks.map(plain) };
}
