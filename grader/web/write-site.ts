// Writes an exercise's self-check page: a static site that grades in the student's browser.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freezeExercise } from '../authoring/pack/freeze.ts';
import type { PackOptions } from '../authoring/pack/try-references.ts';
import { thawExercise, type PackedExercise } from '../exercise/packed.ts';
import { familyOf } from '../languages/families.ts';
import { judgeLanguage, languageTable, nameLanguages } from '../languages/registry.ts';
import { runtimeArchive } from '../languages/wasm/python-archive.ts';
import { judgeFileOf } from '../model/check.ts';
import { InputError, messageOf } from '../model/errors.ts';
import type { Exercise } from '../model/exercise.ts';
import { leadingLocale } from '../model/locales.ts';
import { packageRoot, readAssetBytes } from '../system/installation.ts';
import { exerciseFile } from './site-data.ts';
import { renderIndexPage } from './site/index-page.ts';
import { refuseOccupied, replaceSite } from './site/output.ts';
import { localStartersOf, startersOf } from './site/starters.ts';
import { renderStatements } from './site/statements.ts';

/** `out` is a new or empty folder, or one that holds an earlier self-check page. */
export async function writeWebPack(
  exercise: Exercise,
  out: string,
  options: PackOptions = {},
): Promise<void> {
  refuseOccupied(out);
  const starters = startersOf(exercise);
  const hasJudge = exercise.checks.some((check) => !check.hidden && judgeFileOf(check));
  const archive = runtimeArchive([
    ...starters.map(({ language }) => language),
    ...(hasJudge ? [judgeLanguage] : []),
  ]);
  const packed = await freezeExercise(exercise, options);
  await refuseNodeCode(packed);
  if (packed.requires.length > 0) {
    options.warn?.(
      `${packed.name} requires ${packed.requires.join(', ')}. The page has only the standard library, ` +
        'and lists a submission that needs more as not checked.',
    );
  }
  const compiled = packed.languages?.filter((each) => languageTable[each].needsCompiler) ?? [];
  if (compiled.length > 0)
    options.warn?.(`The page cannot run ${nameLanguages(compiled)}, and tells students so.`);

  const files = builtFiles().set(exerciseFile, Buffer.from(JSON.stringify(packed)));
  for (const { language } of packed.testFiles ?? [])
    for (const name of familyOf(language).tests?.assets ?? [])
      files.set(name, readAssetBytes(name));
  // A new name for new contents keeps a browser from mixing cached files with fresh ones.
  const hash = createHash('sha256');
  for (const bytes of files.values()) hash.update(bytes);
  const folder = `redink-${hash.digest('hex').slice(0, 10)}`;
  const runtime = archive && { name: `../${archive.name}`, bytes: archive.bytes.length };
  const statements = renderStatements(packed, exercise);
  const known = packed.locales.map(({ id }) => id);
  const titleIn = (id: string): string =>
    (statements.find(({ locale }) => locale === id) ?? statements[0] ?? packed).title;
  const page = renderIndexPage(statements, {
    ...{ name: packed.name, folder, starters, runtime, hasProblems: !!packed.problems },
    localStarters: localStartersOf(exercise),
    titles: Object.fromEntries(known.map((id) => [id, titleIn(id)])),
    locale: leadingLocale(known, packed.preferredLocale),
    isLocaleChosen: packed.preferredLocale !== undefined,
  });

  const site = new Map([...files].map(([name, bytes]) => [`${folder}/${name}`, bytes]));
  if (archive) site.set(archive.name, archive.bytes);
  replaceSite(out, site.set('index.html', Buffer.from(page)));
}

function builtFiles(): Map<string, Uint8Array> {
  const folder = join(packageRoot, 'dist', 'web');
  const names = readdirSync(folder).sort();
  return new Map(names.map((name) => [name, readFileSync(join(folder, name))]));
}

/** The page would break for every student, so the author hears of it now. */
async function refuseNodeCode(packed: PackedExercise): Promise<void> {
  try {
    await thawExercise(packed);
  } catch (error) {
    throw new InputError(
      `The checks of ${packed.name} cannot run in a browser, which has none of Node's modules: ${messageOf(error)}`,
    );
  }
}
