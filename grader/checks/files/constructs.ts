// Forbidden and required constructs, judged on the syntax tree.
import type { Construct } from '../../languages/family.ts';
import { reachableSources } from '../../languages/imports.ts';
import { pathsBeside, placeIn, textOf } from '../../languages/sources.ts';
import type { ConstructRule, FileRules, Finding } from '../../model/check.ts';
import { asMessage, say, type Message } from '../../model/message.ts';
import type { Loaded } from '../../model/observations.ts';
import { matchesGlob } from '../../text/glob.ts';
import { stemOf } from '../../text/paths.ts';
import { cellDefining } from '../cell-errors.ts';
import type { Context } from '../context.ts';
import { namedPlace } from '../load-failure.ts';
import { Undecided } from '../outcome.ts';
import { refuseUnloaded } from '../steps/try-cases.ts';
import { CallGraph, type Placed } from './call-graph.ts';
import { withOwners } from './linked-calls.ts';

interface Sought {
  readonly description: Message;
  readonly is: (construct: Construct) => boolean;
}

const reportedPlaces = 5;
/** To find the line that a doubt is about. */
const mostTried = 50;

/** The findings of each rule. A list under `require` asks for any one of its names. */
export async function constructFindings(rules: FileRules, context: Context): Promise<Finding[][]> {
  if (!rules.forbid?.length && !rules.require?.length) return [];
  const found = await context.once('constructs', () => findConstructs(context));
  const graph = new CallGraph(found, context.program.entry);
  const findings = findingsOf(rules, graph, context);
  const isAlike = (other: Finding[][]): boolean =>
    other.every((each, index) => (each.length === 0) === (findings[index]?.length === 0));
  const twice = found.find(({ kind, doubtful }) => kind === 'definition' && doubtful);
  if (twice) {
    const once = found.filter(({ kind, doubtful }) => kind === 'definition' || !doubtful);
    if (!isAlike(findingsOf(rules, new CallGraph(once, context.program.entry), context)))
      throw new Undecided(say('note.redefined', { name: shown(twice.name), file: twice.file }));
  }
  const readings = [
    (each: Placed): Placed[] => (each.isUnsure && each.kind !== 'definition' ? [] : [each]),
    (each: Placed): Placed[] => [each.own && each.mayBeOthers ? { ...each, own: false } : each],
  ];
  for (const otherwise of readings) {
    const doubts = found.filter((each) => otherwise(each)[0] !== each);
    const differs = (some: readonly Placed[]): boolean => {
      const other = found.flatMap((each) => (some.includes(each) ? otherwise(each) : each));
      return !isAlike(findingsOf(rules, new CallGraph(other, context.program.entry), context));
    };
    if (!doubts[0] || !differs(doubts)) continue;
    const { file, line } = doubts.slice(0, mostTried).find((each) => differs([each])) ?? doubts[0];
    throw new Undecided(say('note.unsure-line', { file, line }));
  }
  const isGuess = ({ kind, doubtful }: Placed): boolean => kind === 'recursion' && !!doubtful;
  const guess = graph.all.find(isGuess);
  if (guess && !isAlike(findingsOf(rules, graph, context, (each) => !isGuess(each)))) {
    const { name, written = name, place } = guess;
    const { line, cell } = place;
    const file = namedPlace({ file: place.file, cell });
    throw new Undecided(say('note.which-method', { name: shown(written), file, line }));
  }
  return findings;
}

function findingsOf(
  { forbid = [], require = [] }: FileRules,
  graph: CallGraph,
  context: Context,
  counts: (construct: Placed) => boolean = () => true,
): Finding[][] {
  const about = (
    id: 'rule.forbidden' | 'rule.wanted',
    rule: ConstructRule,
    construct: Message,
  ): Finding => {
    const place = rule.function ? spellings(rule.function, context)[0] : rule.file;
    return asMessage(place ? say(`${id}-in`, { construct, place }) : say(id, { construct }));
  };

  const forbidden = forbid.flatMap((rule) =>
    soughtBy(rule, context).map(({ is }) =>
      // A student's own function named `sort` is not the library's.
      inScope(rule, graph, context)
        .filter((each) => counts(each) && is(each) && !(each.kind === 'call' && each.own))
        .slice(0, reportedPlaces)
        .map(({ place, code, ...construct }): Finding => ({
          ...about('rule.forbidden', rule, describe(construct)),
          location: place,
          trace: [{ ...place, code }],
        })),
    ),
  );
  const required = require.flatMap((rule) =>
    soughtBy(rule, context).map(({ is, description }): Finding[] =>
      inScope(rule, graph, context).filter(counts).some(is)
        ? []
        : [
            {
              ...about('rule.wanted', rule, description),
              location: { file: context.program.entry },
            },
          ],
    ),
  );
  return [...forbidden, ...required];
}

async function findConstructs(context: Context): Promise<Placed[]> {
  const { program, laid, exercise, parser, runner } = context;
  // Code that does not compile keeps no rule.
  const { loaded } = await runner.runSteps([]);
  if (loaded.error?.syntax) refuseUnloaded(loaded, context);
  const provided = pathsBeside(program.entry, exercise.provided);
  const own = reachableSources(laid).filter(({ path }) => !provided.has(path));
  const found = own.map(async (file) => {
    const lines = textOf(file).split('\n');
    const constructs = await parser.constructs(file.path, textOf(file));
    if (!constructs) throw new Undecided(say('note.unparsed', { file: file.path }));
    const imported = constructs.flatMap(({ kind, name }) =>
      kind === 'import' ? name.split(/[./]/) : [],
    );
    const modules = own.map(({ path }) => stemOf(path)).filter((stem) => imported.includes(stem));
    const isFromOwnModule = ({ kind, name }: Construct): boolean =>
      (kind === 'call' || kind === 'reference') && modules.includes(name.split('.').at(-2) ?? '');
    return constructs.map((each) => ({
      ...each,
      own: each.own || (!each.arity && isFromOwnModule(each)),
      file: file.path,
      place: placeIn(file, each.line),
      code: lines[each.line - 1]?.trim().slice(0, 200) ?? '',
    }));
  });
  const all = withOwners((await Promise.all(found)).flat());
  refuseUnreadCell(all, loaded, context);
  return all;
}

/** Nor does a notebook whose solution stands in a cell that does not compile. */
function refuseUnreadCell(found: readonly Placed[], loaded: Loaded, context: Context): void {
  const unread = loaded.cellErrors?.filter(({ error }) => error.syntax) ?? [];
  const lacking = [...context.calledNames()].filter(
    (name) => !found.some((each) => each.kind === 'definition' && shown(each.name) === name),
  );
  const cause =
    found.length === 0
      ? unread[0]
      : lacking.map((name) => cellDefining(name, unread, context.source)).find(Boolean);
  if (cause) refuseUnloaded({ output: '', error: cause.error }, context);
}

function spellings(name: string, { translate, family, exercise }: Context): [string, string] {
  const local = name.split(/\.|::/).map(translate.name);
  return [local.map((part) => family.spell(part, exercise)).join('.'), local.join('.')];
}

function inScope(
  { function: name, file }: ConstructRule,
  graph: CallGraph,
  context: Context,
): readonly Placed[] {
  const isInFile = (each: Placed): boolean => !file || matchesGlob(file, each.file);
  return name ? graph.scopeOf(spellings(name, context), isInFile) : graph.all.filter(isInFile);
}

function soughtBy({ calls, imports, loops, recursion }: ConstructRule, context: Context): Sought[] {
  const sought: Sought[] = [];
  if (calls) {
    // Under `using namespace std`, a call leaves that out.
    const names = calls.flatMap((name) => spellings(name.replace(/^std::/, ''), context));
    const is = (construct: Construct): boolean =>
      construct.kind === 'call' &&
      namesOf(construct).some((name) => names.some((each) => `.${name}`.endsWith(`.${each}`)));
    sought.push({
      description: say('wanted.call', { names: calls.map((name) => spellings(name, context)[0]) }),
      is,
    });
  }
  if (imports) {
    const names = imports.map((name) => name.replace(/^<|>$|\.\*$/g, ''));
    const is = (construct: Construct): boolean =>
      construct.kind === 'import' &&
      namesOf(construct).some((name) =>
        names.some((each) => each === '*' || `${name}.`.startsWith(`${each}.`)),
      );
    sought.push({ description: say('wanted.import', { names: imports }), is });
  }
  if (loops) {
    const is = ({ kind, name }: Construct): boolean =>
      kind === 'loop' && (loops === true || loops.includes(name));
    sought.push({
      description: loops === true ? say('wanted.any-loop') : say('wanted.loop', { names: loops }),
      is,
    });
  }
  if (recursion)
    sought.push({ description: say('wanted.recursion'), is: ({ kind }) => kind === 'recursion' });
  return sought;
}

function namesOf({ name, written = name, brings = [] }: Construct): string[] {
  return [name, written, ...brings];
}

function shown(name: string): string {
  return name.replace(/^\.|@\d+$/g, '');
}

function describe({ kind, name, written = name }: Omit<Construct, 'line'>): Message {
  if (kind === 'loop' && name === 'comprehension') return say('found.comprehension');
  const found = kind === 'definition' || kind === 'reference' ? 'call' : kind;
  return say(`found.${found}`, { name: shown(written) });
}
