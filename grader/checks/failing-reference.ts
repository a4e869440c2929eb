import { familyOf } from '../languages/families.ts';
import { NotPortable } from '../languages/not-portable.ts';
import { formatLocation, InputError } from '../model/errors.ts';
import type { Failure } from '../model/results.ts';
import type { AuthorsProgram } from '../model/submission.ts';
import { asAuthors } from '../runner/lacking.ts';
import type { Exam } from './attempt.ts';
import { bestAttempt } from './attempt.ts';
import { kindOf } from './kinds.ts';
import { JudgeError } from './outcome.ts';

// An exercise that fails its own solution would fail right submissions too.

export class FailingReference extends InputError {}

const longestText = 400;

/** Rules on form are left out: a reference has no student's header, and may take a short cut. */
export async function refuseFailingReference(reference: AuthorsProgram, exam: Exam): Promise<void> {
  const { platform, exercises } = exam;
  try {
    await platform.interpreter(familyOf(reference.language).id, exercises.hidden.limits);
  } catch (error) {
    // Written examples grade another language on a machine that cannot run the reference.
    if (error instanceof InputError) return;
    throw error;
  }
  const checks = exam.checks.filter((check) => !kindOf(check).judgesForm);
  const failed = await bestAttempt(reference, { ...exam, checks }).then(
    (attempt) => attempt.checks.filter(({ status }) => status === 'failed'),
    (error: unknown) => {
      if (error instanceof NotPortable) return [];
      // On the reference, a judge that breaks is not one submission's affair.
      throw error instanceof JudgeError
        ? new FailingReference(error.problem, error.location)
        : asAuthors(error, reference.path);
    },
  );
  const [first] = failed;
  if (!first) return;
  const ids = failed.map(({ id }) => `"${id}"`).join(', ');
  const heading = `the reference fails its own ${failed.length > 1 ? 'checks' : 'check'} ${ids}, so right work may fail too.`;
  const advice = 'Mend the check or the reference, or go on with --allow-failing-reference.';
  const hint =
    platform.sandbox === 'deno'
      ? ['It may fail only in the deno sandbox: see docs/sandbox.md.']
      : [];
  const lines = [heading, ...first.failures.slice(0, 1).flatMap(linesOf), ...hint, advice];
  throw new FailingReference(lines.join('\n'), { file: reference.path });
}

function linesOf({ transcript, expected, actual, message, examples }: Failure): string[] {
  const texts = [
    transcript,
    expected || actual ? `Expected:\n${expected}\nThe reference gives:\n${actual}` : '',
    message,
    examples?.[0] && `See ${formatLocation(examples[0])}.`,
  ];
  return texts.flatMap((text) => (text ? text.slice(0, longestText).replace(/^/gm, '  ') : []));
}
