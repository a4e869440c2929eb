// The edited copies of a program that are worth a try, the likeliest first.
import { ancestorsOf, linked, partsOf, type Part } from '../../languages/mutation/parts.ts';
import type { Phrases } from '../../languages/mutation/phrases.ts';
import { before } from '../../languages/mutation/proposals/lines.ts';
import { statementsIn, type Proposal } from '../../languages/mutation/proposals/proposal.ts';
import { proposalsIn } from '../../languages/mutation/proposals/proposals.ts';
import { syntaxProposals } from '../../languages/mutation/proposals/unparsed.ts';
import { placeIn } from '../../languages/sources.ts';
import { InputError } from '../../model/errors.ts';
import type { Failure } from '../../model/results.ts';
import { lineFinder } from '../../text/lines.ts';
import { remember } from '../../text/memoize.ts';
import { applyEdits, type Edit } from '../../transcript/python-tree.ts';
import type { Context } from '../context.ts';
import { filesOf, type Sources } from './bench.ts';
import { cluesIn, suspicionOf } from './clues.ts';
import type { Sight } from './sample.ts';

export interface Candidate extends Proposal {
  readonly path: string;
  /** What it does, whatever the place: `int(…)` for each edit that puts `int` round something. */
  readonly manner: string;
}

/** Code that fails, and what is known of how. */
export interface Patient {
  readonly sources: Sources;
  readonly sights: readonly Sight[];
  readonly failures: readonly Failure[];
  /** The change that was made before. A slip is often made twice. */
  readonly earlier: Candidate | undefined;
  /** Whether what fails would fail otherwise with these sources. */
  readonly notices: (sources: Sources) => Promise<boolean>;
}

const mostFunctions = 40;

/** Undefined where two of the edits overlap. */
export function edited(
  sources: Sources,
  path: string,
  edits: readonly Edit[],
): Sources | undefined {
  const sorted = edits.toSorted((one, other) => one.from - other.from || one.to - other.to);
  if (sorted.some(({ from }, index) => from < (sorted[index - 1]?.to ?? 0))) return undefined;
  return new Map(sources).set(path, applyEdits(sources.get(path) ?? '', sorted));
}

export async function candidatesFor(patient: Patient, context: Context): Promise<Candidate[]> {
  const { sources, failures, earlier } = patient;
  const phrases = await context.family.editor?.phrases();
  if (!phrases) return [];
  const all: Candidate[] = [];
  for (const file of filesOf(sources)) {
    const { path } = file;
    const source = sources.get(path) ?? '';
    const lineOf = lineFinder(source);
    const suspicions = new Map<number, number>();
    for (const proposal of await proposalsFor(path, patient, phrases, context)) {
      const line = lineOf(proposal.at);
      const suspicion = remember(suspicions, line, () =>
        suspicionOf(placeIn(file, line), failures),
      );
      const manner = mannerOf(proposal, source);
      const cost = manner === earlier?.manner ? -2 : proposal.cost - suspicion;
      all.push({ ...proposal, path, manner, cost });
    }
  }
  return all.sort((one, other) => one.cost - other.cost);
}

function mannerOf({ kind, cost, edits }: Proposal, source: string): string {
  const texts = edits.map(({ from, to, text }) => text.replace(source.slice(from, to), '…').trim());
  return [kind, cost, ...texts].join();
}

async function proposalsFor(
  path: string,
  patient: Patient,
  phrases: Phrases,
  { parser }: Context,
): Promise<Proposal[]> {
  const { sources, sights, failures } = patient;
  const source = sources.get(path) ?? '';
  const broken = failures.find(({ messageFrom }) => messageFrom?.id === 'load.syntax')?.location;
  if (broken && broken.cell === undefined)
    return broken.file === path ? syntaxProposals(source, broken.line ?? 1, phrases) : [];
  const syntax = await parser.syntax?.(path, source).catch((error: unknown) => {
    if (error instanceof InputError) return undefined;
    throw error;
  });
  if (!syntax) return [];
  const root = linked(syntax, source);
  const unreached = await unreachedIn(root, path, patient, phrases);
  // A function that is never called may only have the wrong name, or the wrong parameters.
  const mayMatter = (part: Part): boolean =>
    part.role === 'label' || !ancestorsOf(part).some((above) => unreached.has(above));
  return proposalsIn({ root, phrases, clues: cluesIn(sights, failures) }, mayMatter);
}

/** The functions that could raise an error at once, and nothing that fails would fail otherwise. */
async function unreachedIn(
  root: Part,
  path: string,
  { sources, notices }: Patient,
  { fail }: Phrases,
): Promise<Set<Part>> {
  const functions = partsOf(root).filter(({ kind }) => kind === 'function');
  const unreached = new Set<Part>();
  for (const each of functions.length > 1 ? functions.slice(0, mostFunctions) : []) {
    const [first] = statementsIn(each);
    const failing = first && edited(sources, path, [before(first, fail)]);
    if (failing && !(await notices(failing))) unreached.add(each);
  }
  return unreached;
}
