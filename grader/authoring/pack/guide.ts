import { type PackedExercise, partsOfPack } from '../../exercise/packed.ts';
import { familiesOf } from '../../languages/families.ts';
import {
  usualLanguages,
  fileNameIn,
  isHeader,
  languageOf,
  languageTable,
} from '../../languages/registry.ts';
import { installer, setUps } from '../../languages/set-up.ts';
import { catalogueOf } from '../../model/catalogue/catalogues.ts';
import { startersIn } from '../../model/locales.ts';
import { say, tell, type Student } from '../../model/message.ts';
import { sumOfPoints } from '../../model/points.ts';
import { usualStem } from '../../submission/problem-files.ts';
import { translator } from '../../transcript/locale.ts';

interface Version extends Student {
  readonly hasRequirements: boolean;
  /** Whether its starter files are others than those at the top of the pack. */
  readonly hasOwnStarter: boolean;
}

/** What a student needs to know to check their work. */
export function guide(packed: PackedExercise, version: Version): string {
  const unchecked = partsOfPack(packed).flatMap((part) => part.unchecked);
  const points = say('score.points', { points: sumOfPoints(unchecked.map((each) => each.points)) });
  const commands = [
    [tell(version, 'guide.command'), tell(version, 'guide.effect')],
    ['---', '---'],
    ['`node redink check`', tell(version, 'guide.check')],
    ['`node redink check --watch`', tell(version, 'guide.watch')],
    [`\`node redink check ${tell(version, 'guide.file')}\``, tell(version, 'guide.check-file')],
  ];
  const paragraphs = [
    [`# ${tell(version, 'guide.heading')}: ${titleOf(packed, version)}`],
    [
      version.hasOwnStarter &&
        tell(version, 'guide.own-starter', { folder: `starter.${version.locale}/` }),
    ],
    [packed.problems ? problemList(packed.problems, version) : whereToWrite(packed, version)],
    [needs(packed, version), tell(version, 'guide.run')],
    commands.map((cells) => `| ${cells.join(' | ')} |`),
    [tell(version, 'guide.failures')],
    [
      tell(version, 'guide.no-promise'),
      unchecked.length > 0 && tell(version, 'guide.unchecked', { count: unchecked.length, points }),
    ],
    [tell(version, 'guide.keep')],
  ].map((lines) => lines.filter(Boolean).join('\n'));
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`;
}

function needs(packed: PackedExercise, version: Version): string {
  const more = familiesOf(packed).map(({ id, name: language }) =>
    setUps[id] ? tell(version, 'guide.also-needs', { language, what: setUps[id].needs }) : '',
  );
  const programs = tell(version, 'guide.needs', { more: more.join('') });
  if (!version.hasRequirements) return programs;
  return `${programs} ${tell(version, 'guide.packages', { command: installer.command })}`;
}

function whereToWrite(
  { starters, languages = usualLanguages }: PackedExercise,
  reader: Student,
): string {
  const paths = codeIn(starters, reader);
  if (paths.length === 0)
    return tell(reader, 'guide.in-folder', {
      languages: languages.map((each) => languageTable[each].name),
    });
  const id = inOneLanguage(paths) ? 'guide.in-files' : 'guide.in-one-language';
  return tell(reader, id, { files: listed(paths, reader) });
}

function problemList(problems: NonNullable<PackedExercise['problems']>, reader: Student): string {
  const items = problems.map((problem) => {
    const { folder, starters, languages = usualLanguages } = problem;
    const given = codeIn(starters, reader);
    const usual = languages.map((language) => fileNameIn(language, usualStem(problem)));
    const paths = (given.length > 0 ? given : usual).map((path) => folder + path);
    return `- ${titleOf(problem, reader)}: ${listed(paths, reader)}`;
  });
  return `${tell(reader, 'guide.problems')}\n\n${items.join('\n')}`;
}

function titleOf({ title, locales }: PackedExercise, { locale }: Student): string {
  const words = locales.find(({ id }) => id === locale);
  return words ? translator(words).lines(title) : title;
}

function codeIn(starters: PackedExercise['starters'], { locale }: Student): string[] {
  return startersIn(starters, locale)
    .map(({ path }) => path)
    .filter((path) => languageOf(path) && !isHeader(path));
}

function inOneLanguage(paths: readonly string[]): boolean {
  return new Set(paths.map(languageOf)).size === 1;
}

/** Files in one language go together, and those in several are a choice. */
function listed(paths: readonly string[], { locale }: Student): string {
  const type = inOneLanguage(paths) ? 'conjunction' : 'disjunction';
  const quoted = paths.map((path) => `\`${path}\``);
  return new Intl.ListFormat(catalogueOf(locale).rules, { type }).format(quoted);
}
