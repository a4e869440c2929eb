// Puts a reference into another locale, as a student who reads that statement would write it.
import { familyOf } from '../../languages/families.ts';
import type { MachineOptions } from '../../languages/machine.ts';
import type { Range } from '../../model/syntax.ts';
import { languageOf } from '../../languages/registry.ts';
import type { Exercise, Locale } from '../../model/exercise.ts';
import type { AuthorsProgram } from '../../model/submission.ts';
import { translator, type Translator } from '../../transcript/locale.ts';
import { applyEdits, type Edit } from '../../transcript/python-tree.ts';
import { modulesOf, withSources, type Module } from './mutation/modules.ts';

export async function translated(
  reference: AuthorsProgram,
  locale: Locale,
  { provided }: Exercise,
  options: MachineOptions = {},
): Promise<AuthorsProgram> {
  const { editor } = familyOf(reference.language);
  if (!editor) return reference;
  const translate = translator(locale);
  const renamer = translator({ names: locale.names, messages: {} });
  const sources = (await modulesOf(reference, provided, options)).map(async (module) => {
    const source = await editor.renamed(module.path, withMessages(module, translate), renamer);
    return [module.path, source] as const;
  });
  const program = withSources(reference, new Map(await Promise.all(sources)));
  const files = program.files.map((file) => {
    const isImported = file.path !== program.entry && languageOf(file.path) === program.language;
    return { ...file, path: (isImported && editor.movedPath?.(file.path, renamer)) || file.path };
  });
  return { ...program, files };
}

const hole = '\ue000';

function withMessages({ source, texts }: Module, translate: Translator): string {
  const edits = texts.flatMap((pieces) => reworded(source, pieces, translate));
  return applyEdits(
    source,
    edits.sort((one, other) => one.from - other.from || one.to - other.to),
  );
}

/** A template is a message with `{}` for its placeholders; `Tile(…)` is an echo of code. */
function reworded(source: string, pieces: readonly Range[], translate: Translator): Edit[] {
  const written = pieces.map(({ from, to }) => source.slice(from, to)).join(hole);
  const lines = written.split(/(\\n|\n)/).map((line) => {
    const plain = line.replace(/\\(['"`])/g, '$1');
    const message = translate.lines(plain);
    return message === plain
      ? line.replace(/^\w+(?=\()/, translate.name)
      : message.replace(/['"\\]/g, '\\$&');
  });
  const texts = lines.join('').split(hole);
  if (texts.length !== pieces.length) return [];
  return pieces.map((piece, index) => ({ ...piece, text: texts[index] ?? '' }));
}
