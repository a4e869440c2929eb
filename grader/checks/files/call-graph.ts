// Which of a program's definitions each call leads to.
import type { Construct } from '../../languages/family.ts';
import type { Frame } from '../../model/results.ts';
import { remember } from '../../text/memoize.ts';
import { stemOf } from '../../text/paths.ts';

export interface Placed extends Construct {
  readonly file: string;
  readonly place: Pick<Frame, 'file' | 'cell' | 'line'>;
  readonly code: string;
  /** It is taken for a call to the student's own code, and may be to the library's. */
  readonly mayBeOthers?: boolean;
}

interface Link {
  readonly call: Placed;
  readonly from: string;
  readonly to: readonly string[];
}

const constructors = ['.__init__', '.__new__', '.__post_init__', '.constructor'];

/** Names the definition that a construct lies in. That of a nested one starts with the outer's. */
function ownerOf({ file, within }: Placed): string {
  return [file, ...within, ''].join('\n');
}

function idOf(definition: Placed): string {
  return `${ownerOf(definition)}${definition.name}\n`;
}

export function bare(name: string): string {
  return name.slice(name.lastIndexOf('.') + 1).replace(/@\d+$/, '');
}

/** Whether a definition takes as many arguments as a call gives. */
export function fits({ arity: given }: Construct, { arity: taken }: Construct): boolean {
  return !given || !taken || (given[0] <= taken[1] && taken[0] <= given[1]);
}

/** The first of these lists that is not empty. */
function firstOf(...lists: Placed[][]): Placed[] {
  return lists.find((list) => list.length > 0) ?? [];
}

export class CallGraph {
  /** The constructs that were given, and one of the kind `recursion` for each recursive call. */
  readonly all: readonly Placed[];
  private readonly definitions = new Map<string, Placed[]>();
  private readonly links: readonly Link[];

  constructor(
    found: readonly Placed[],
    private readonly entry: string,
  ) {
    for (const each of found)
      if (each.kind === 'definition')
        remember(this.definitions, bare(each.name), () => []).push(each);
    this.links = found
      .filter(({ own, within }) => own && within.length > 0)
      .map((call) => ({ call, from: ownerOf(call), to: this.targetsOf(call).map(idOf) }));
    const sure = new Set(recursiveAmong(this.links.flatMap((link) => this.surePart(link))));
    const recursion = recursiveAmong(this.links).map((call): Placed => ({
      ...call,
      kind: 'recursion',
      doubtful: !sure.has(call),
    }));
    this.all = [...found, ...recursion];
  }

  /**
   * What lies in the function, class or `Class.method` that has one of these spellings, and in the
   * helpers that it calls. A method or a nested function is meant only where no top-level one is.
   */
  scopeOf(paths: readonly string[], isInFile: (each: Placed) => boolean): Placed[] {
    const pathOf = ({ within, name }: Placed): string => [...within, name].map(bare).join('.');
    const named = paths
      .flatMap((path) => this.definitions.get(bare(path)) ?? [])
      .filter(
        (each) => isInFile(each) && paths.some((path) => `.${pathOf(each)}`.endsWith(`.${path}`)),
      );
    const top = named.filter((each) => paths.includes(pathOf(each)));
    const inEntry = top.filter(({ file }) => file === this.entry);
    const meant = firstOf(
      inEntry.filter(({ name }) => !name.startsWith('.')),
      inEntry,
      top,
      named,
    );
    const helpers = [
      ...reached(meant.map(idOf), (id) =>
        this.links.filter(({ from }) => from.startsWith(id)).flatMap(({ to }) => to),
      ),
    ];
    return this.all.filter((each) => helpers.some((id) => ownerOf(each).startsWith(id)));
  }

  /** `self.engine.start()` in `start` is recursion only if the engine is of this class. */
  private surePart(link: Link): Link[] {
    const { call, from, to } = link;
    if (to.length < 2 || (!call.name.includes('.') && !call.arity)) return [link];
    if (/^(self|cls|this)\.[^.]+$/.test(call.name)) {
      const own = to.filter((id) => from.startsWith(id.replace(/[^\n]*\n$/, '')));
      return [own.length > 0 ? { ...link, to: own } : link];
    }
    const passesOn = (id: string): boolean =>
      this.links.some(
        (each) =>
          each.from === id && bare(each.call.name) === bare(call.name) && fits(call, each.call),
      );
    return to.every(passesOn) ? [link] : [];
  }

  /** An object's class is not known, so a call on it may be any method of that name. */
  private targetsOf(call: Placed): Placed[] {
    // In a linked language, making an object runs its constructor, and not its whole class.
    const all = (this.definitions.get(bare(call.name)) ?? []).filter(
      ({ arity }) => !!arity === !!call.arity,
    );
    const named = firstOf(
      all.filter((each) => fits(call, each)),
      all,
    );
    const holder = call.name.split('.').at(-2);
    const functions = named.filter(({ name }) => !name.startsWith('.'));
    const elsewhere = named.filter(({ file }) => file !== call.file);
    if (holder !== undefined) {
      return firstOf(
        elsewhere.filter(({ file, within }) => stemOf(file) === holder && within.length === 0),
        named.filter(({ within }) => within.at(-1) === holder),
        named.filter(({ name }) => name.startsWith('.')),
        named,
      );
    }
    const visible = functions.filter((each) => ownerOf(call).startsWith(ownerOf(each)));
    const depth = Math.max(...visible.map(({ within }) => within.length));
    return firstOf(
      visible.filter(({ within }) => within.length === depth),
      functions,
      elsewhere,
    );
  }
}

function recursiveAmong(links: readonly Link[]): Placed[] {
  const next = new Map<string, string[]>();
  const run = (ids: readonly string[]): string[] =>
    ids.flatMap((id) => [id, ...constructors.map((name) => `${id}${name}\n`)]);
  for (const { from, to } of links) remember(next, from, () => []).push(...run(to));
  return links
    .filter(
      ({ call, from, to }) =>
        call.kind === 'call' && reached(run(to), (id) => next.get(id) ?? []).has(from),
    )
    .map(({ call }) => call);
}

function reached(start: readonly string[], next: (id: string) => readonly string[]): Set<string> {
  const ids = new Set(start);
  for (const id of ids) for (const each of next(id)) ids.add(each);
  return ids;
}
