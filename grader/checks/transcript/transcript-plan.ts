// Which of a transcript's steps a submission gets, in its own language.
import type { Speller } from '../../languages/family.ts';
import { NotPortable } from '../../languages/not-portable.ts';
import { isTranscript, type Check, type TranscriptCheck } from '../../model/check.ts';
import type { Case, Dialect } from '../../model/step.ts';
import type { Setting } from '../context.ts';
import type { Asking } from '../steps/expectations.ts';
import { expectAll, wantsReference, withManner } from '../steps/expectations.ts';
import { spell, type Spelled } from '../steps/try-cases.ts';

export interface Plan {
  readonly steps: Case;
  readonly spelled: Spelled;
}

export function stepsFor({ steps, flags }: TranscriptCheck, own: Dialect | undefined): Case {
  const active = steps.filter((step) => !(step.flags?.SKIP ?? flags?.SKIP));
  const hasOwn = active.some(
    ({ dialect, file, expected }) => dialect === own && !file && expected.kind !== 'ignored',
  );
  return hasOwn ? active.filter(({ dialect, file }) => dialect === own || file) : active;
}

export function planTranscript(check: TranscriptCheck, setting: Setting): Promise<Plan> {
  return setting.shared(`plan ${check.id}`, async () => {
    const all = await expectedSteps(check, setting);
    const steps = all.filter(({ locales }) => locales?.includes(setting.locale) ?? true);
    return { steps, spelled: spell([steps], setting) };
  });
}

/** The steps for this family, with all that a reference adds to what is written. */
export async function expectedSteps(check: TranscriptCheck, asking: Asking): Promise<Case> {
  const written = stepsFor(check, asking.family.dialect);
  const isOpen =
    written.some(({ expected }) => expected.kind === 'reference') ||
    (await wantsReference(check, asking.oracle));
  const [steps = written] = isOpen ? await expectAll(check, [written], asking) : [];
  return withManner(check, steps, asking);
}

/** Where a document has sections in the submission's own dialect, those that cannot grade it go. */
export function inLanguage(
  checks: readonly Check[],
  own: Dialect | undefined,
  speller: Speller,
): readonly Check[] {
  const stepsOf = (check: Check): Case => (isTranscript(check) ? stepsFor(check, own) : []);
  const isOwn = (check: Check): boolean => stepsOf(check).every(({ dialect }) => dialect === own);
  if (!checks.some(isOwn)) return checks;
  return checks.filter((check) => {
    try {
      return isOwn(check) || speller.commands(stepsOf(check)).length > 0;
    } catch (error) {
      if (error instanceof NotPortable) return false;
      throw error;
    }
  });
}
