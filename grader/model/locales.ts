// Which of an exercise's locales a user's choice means, and what is handed out in it.
import { catalogues, primaryOf } from './catalogue/catalogues.ts';
import { InputError } from './errors.ts';
import type { Exercise } from './exercise.ts';

type Localised = Pick<Exercise, 'name' | 'locales'>;

/** The one of that name, or else one of that language: `nl-BE` may mean `nl`. */
export function localeMeant(known: readonly string[], wanted: string): string | undefined {
  return (
    known.find((each) => each.toLowerCase() === wanted.toLowerCase()) ??
    known.find((each) => primaryOf(each) === primaryOf(wanted))
  );
}

/** Where there is one locale and so nothing to choose, a choice sets the language of the feedback. */
export function isFeedbackOnly(known: readonly string[], wanted: string): boolean {
  return (
    known.length === 1 &&
    localeMeant(known, wanted) === undefined &&
    catalogues.some(({ language }) => language === primaryOf(wanted))
  );
}

export function offers({ locales }: Localised, wanted: string): boolean {
  const known = Object.keys(locales);
  return localeMeant(known, wanted) !== undefined || isFeedbackOnly(known, wanted);
}

/** The locales that code may be graded in. */
export function pickLocales(exercise: Localised, chosen?: string): [string, ...string[]] {
  const [first = 'en', ...others] = Object.keys(exercise.locales);
  const known: [string, ...string[]] = [first, ...others];
  if (chosen === undefined) return known;
  if (offers(exercise, chosen)) return [localeMeant(known, chosen) ?? first];
  throw new InputError(`${exercise.name} has no locale "${chosen}". It has ${known.join(', ')}.`);
}

/** The locale that students meet first. It may be one that is for the feedback only. */
export function leadingLocale(known: readonly string[], preferred: string | undefined): string {
  if (preferred === undefined) return known[0] ?? 'en';
  return localeMeant(known, preferred) ?? preferred;
}

/** A locale's own starter files replace those of the same name. The others serve every locale. */
export function startersIn<File extends { path: string; locale?: string | undefined }>(
  starters: readonly File[],
  locale: string,
): File[] {
  const shared = starters.filter((file) => file.locale === undefined);
  const own = starters.filter((file) => file.locale === locale);
  return [...new Map([...shared, ...own].map((file) => [file.path, file])).values()];
}
