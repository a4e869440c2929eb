// Finds the file that defines what another needs. Several may: copies, old versions, other programs.
import type { SubmittedFile } from '../model/submission.ts';
import { remember } from '../text/memoize.ts';
import { folderOf, stemOf } from '../text/paths.ts';
import type { Links, Need } from './family.ts';

type Files = readonly SubmittedFile[];

const spareFolder =
  /^(bin|out|build|target|debug|release|tests?)$|(^|[^a-z])(back-?ups?|bak|old|oud|copy|kopie|archive|previous)($|[^a-z])/i;
const spareName =
  /\(\d+\)|(^|[^a-zA-Z])(back-?up|bak|old|oud|copy|kopie|orig)|(Backup|Old|Copy|OLD)($|[^a-z])/;

/** Without its package or its class. */
export function simpleName(name: string): string {
  return name.startsWith('/') ? name : name.slice(name.lastIndexOf('.') + 1);
}

export class Linker {
  private readonly providers = new Map<string, SubmittedFile[]>();
  private readonly bySimpleName = new Map<string, SubmittedFile[]>();
  /** The folders that hold a `main`. */
  private readonly programs = new Set<string>();
  private readonly defined = new Set<string>();
  private readonly open: { user: SubmittedFile; need: Need }[] = [];
  private taken = 0;

  constructor(
    files: Files,
    private readonly linksOf: (file: SubmittedFile) => Links | undefined,
  ) {
    for (const file of files) {
      const { provides = [], hasMain } = linksOf(file) ?? {};
      if (hasMain) this.programs.add(folderOf(file.path));
      for (const name of provides) {
        remember(this.providers, name, () => []).push(file);
        remember(this.bySimpleName, simpleName(name), () => []).push(file);
      }
    }
  }

  /** One more file for a program, which starts with its entry and only grows between calls. */
  next(program: Files, asked: readonly (readonly string[])[]): SubmittedFile | undefined {
    for (const user of program.slice(this.taken)) {
      const { defines = [], needs = [] } = this.linksOf(user) ?? {};
      for (const name of defines) this.defined.add(name);
      for (const need of needs) this.open.push({ user, need });
    }
    this.taken = program.length;
    // Headers are taken before sources, and a sure need before one that the library may meet.
    const turnOf = ({ names, isOptional }: Need): number =>
      names[0]?.startsWith('/') ? 2 : Number(!isOptional);
    this.open.sort((one, other) => turnOf(one.need) - turnOf(other.need));
    for (let last = this.open.pop(); last; last = this.open.pop()) {
      const { user, need } = last;
      const isNear = ({ path }: SubmittedFile): boolean =>
        !need.isOptional || folderOf(path) === folderOf(user.path);
      for (const name of need.names) {
        if (this.defined.has(name)) break;
        const found = this.likeliest(this.providers.get(name)?.filter(isNear), user, need.names);
        if (found) return found;
      }
    }
    const [entry] = program;
    const had = new Set([...this.defined].map(simpleName));
    for (const names of asked.filter((each) => !each.some((name) => had.has(name)))) {
      const files = names.flatMap((name) => this.bySimpleName.get(name) ?? []);
      const found = entry && this.likeliest(files, entry, names);
      if (found) return found;
    }
    return undefined;
  }

  private likeliest(files: Files = [], user: SubmittedFile, names: readonly string[]) {
    const ranked = files.map((file) => ({ file, doubts: this.doubtsOf(file, user, names) }));
    ranked.sort(
      (one, other) =>
        one.doubts.map((doubt, at) => doubt - (other.doubts[at] ?? 0)).find(Boolean) ?? 0,
    );
    return ranked[0]?.file;
  }

  /** What speaks against a file, the weightiest first. */
  private doubtsOf(file: SubmittedFile, user: SubmittedFile, names: readonly string[]): number[] {
    const folders = file.path.split('/').slice(0, -1);
    const near = user.path.split('/').slice(0, -1);
    const parting = folders.findIndex((name, depth) => name !== near[depth]);
    const apart = parting < 0 ? [] : folders.slice(parting);
    const isBeside = folderOf(file.path) === folderOf(user.path);
    const stem = stemOf(file.path);
    const expected = [...names.flatMap((name) => name.split('.')), stemOf(user.path)];
    return [
      apart.some((name) => spareFolder.test(name)),
      apart.length - folders.length,
      !isBeside && this.programs.has(folderOf(file.path)),
      !expected.some((name) => name.toLowerCase() === stem.toLowerCase()),
      this.linksOf(file)?.hasMain ?? false,
      spareName.test(stem),
      !isBeside,
      file.path.length,
    ].map(Number);
  }
}
