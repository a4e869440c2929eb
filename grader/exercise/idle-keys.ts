import { isManual } from '../model/check.ts';
import { InputError } from '../model/errors.ts';
import type { SubmittedFile } from '../model/submission.ts';
import { matchesGlob } from '../text/glob.ts';
import { nearest } from '../text/nearest.ts';
import { pythonErrors } from '../transcript/error-types.ts';
import type { YamlFile } from './read-yaml.ts';
import type { ExerciseSpec } from './schema.ts';
import { several } from './schema.ts';

// Keys of exercise.yaml that change nothing, though their author meant something by them.

// eslint-disable-next-line no-restricted-syntax -- Keys of the file, and no test of a language.
const sections = ['javascript', 'java'] as const;

/** `used` are all the words in the checks. Throws for a slip, which would fail right code. */
export function idleKeys(
  { content: spec, at }: YamlFile<ExerciseSpec>,
  used: ReadonlySet<string>,
  provided: readonly SubmittedFile[],
): InputError[] {
  const unfit = several(spec.secret).find(
    (pattern) => !provided.some(({ path }) => matchesGlob(pattern, path)),
  );
  if (unfit !== undefined)
    throw new InputError(`no file in provided/ fits "${unfit}".`, at('secret'));
  const named = sections.flatMap((section) =>
    Object.entries(spec[section]?.names ?? {}).map((entry) => [section, ...entry] as const),
  );
  const names = named.flatMap(([section, name, other]) => {
    const place = at(section, 'names', name);
    if (pythonErrors.includes(name)) {
      if (/^\p{Lu}[\p{L}\p{N}_]*$/u.test(other)) return [];
      throw new InputError(
        `"${other}" is not the name of a type of error. Write Error to accept any.`,
        place,
      );
    }
    if (used.has(name)) return [];
    const meant = nearest(
      name,
      [...used, ...pythonErrors].filter((word) => word !== other),
    );
    const idle = new InputError(
      `no check uses the name "${name}", so this has no effect. ${meant ? `Did you mean "${meant}"?` : 'The name on the left is the one in the steps.'}`,
      place,
    );
    if (meant || /(Error|Exception)$/.test(name)) throw idle;
    return [idle];
  });
  const checks = (spec.checks ?? []).flatMap((check, index) =>
    (['partial', 'needs'] as const)
      .filter((key) => isManual(check) && check[key])
      .map(
        (key) =>
          new InputError(`${key} has no effect on a manual check.`, at('checks', index, key)),
      ),
  );
  return [...names, ...checks];
}
