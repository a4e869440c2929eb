// verify.yaml: where the fixtures are, and which mutants are equivalent.
import { existsSync, statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import * as v from 'valibot';
import { Disk } from '../../exercise/disk.ts';
import { readYaml } from '../../exercise/read-yaml.ts';
import { keys } from '../../exercise/schema-parts.ts';
import { several } from '../../exercise/schema.ts';
import { mutationKinds } from '../../languages/mutation/changes.ts';
import { InputError, type Location } from '../../model/errors.ts';

const format = 1;
const text = v.pipe(
  v.string('this must be text (put it in quotes)'),
  v.trim(),
  v.nonEmpty('this is empty'),
);
const oneOrMore = <Item extends v.GenericSchema>(item: Item, message: string) =>
  v.optional(v.union([item, v.pipe(v.array(item), v.nonEmpty('this list is empty'))], message));
const texts = oneOrMore(text, 'this must be text or a list of texts');
const kindAdvice = `this must be one of ${mutationKinds.join(', ')}, or a list of them`;

const mark = v.pipe(
  keys({
    file: texts,
    in: texts,
    from: v.optional(text),
    to: v.optional(text),
    line: texts,
    becomes: texts,
    kind: oneOrMore(v.picklist(mutationKinds, kindAdvice), kindAdvice),
    reason: v.pipe(
      v.string('say why no check should catch this'),
      v.trim(),
      v.nonEmpty('say why no check should catch this'),
    ),
  }),
  v.check(({ from, to }) => !from === !to, 'a region needs both from and to'),
  v.check(({ line, becomes }) => !becomes || !!line, 'becomes needs the line that it changes'),
  v.check(
    (given) => !!(given.file ?? given.in ?? given.from ?? given.line),
    'a mark needs file, in, line, or from and to, to say what it covers',
  ),
);

const schema = keys({
  format: v.optional(
    v.literal(
      format,
      `this version of redink reads format ${format}; a later format needs a later redink`,
    ),
  ),
  right: texts,
  wrong: texts,
  equivalent: v.nullish(v.array(mark, 'this must be a list')),
});

export type Mark = v.InferOutput<typeof mark> & { readonly location: Location };

export interface Settings {
  readonly file: string;
  /** Folders of fixtures. */
  readonly right: readonly string[];
  readonly wrong: readonly string[];
  readonly marks: readonly Mark[];
}

export function readSettings(folder: string): Settings {
  const file = join(folder, 'verify.yaml');
  const { content, at } = readYaml(existsSync(file) ? new Disk().text(file) : '', file, schema);
  const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
  const folders = (key: 'right' | 'wrong'): string[] => {
    if (content[key] === undefined) return [join(folder, key)].filter(isFolder);
    return several(content[key]).map((name) => {
      const path = isAbsolute(name) ? name : join(folder, name);
      if (isFolder(path)) return path;
      throw new InputError(`${path} is not a folder.`, at(key));
    });
  };
  const marks = (content.equivalent ?? []).map((each, index) => ({
    ...each,
    location: at('equivalent', index),
  }));
  return { file, right: folders('right'), wrong: folders('wrong'), marks };
}
