// What the failing cases of a check have in common, and no passing one has.
import { say, type Message, type MessageId } from '../model/message.ts';
import type { Step } from '../model/step.ts';
import { remember } from '../text/memoize.ts';
import { parseLiteral, type Value } from '../transcript/literal.ts';
import { operands, pythonTree, walk } from '../transcript/python-tree.ts';

/** The arguments of a case, where it has one collection or text, and at most one other value. */
interface Given {
  readonly items: readonly string[];
  readonly other: string | undefined;
}

type Trait = Extract<MessageId, `trait.${string}`>;

const numbers = ({ items }: Given): number[] => items.map(Number);

/** The narrowest come first. */
const traits: Readonly<Record<Trait, (given: Given) => boolean>> = {
  'trait.empty': ({ items }) => items.length === 0,
  'trait.single': ({ items }) => items.length === 1,
  'trait.present': ({ items, other }) => other !== undefined && items.includes(other),
  'trait.absent': ({ items, other }) => other !== undefined && !items.includes(other),
  'trait.above': (given) => numbers(given).every((each) => each < Number(given.other)),
  'trait.below': (given) => numbers(given).every((each) => each > Number(given.other)),
  'trait.repeats': ({ items }) => new Set(items).size < items.length,
  'trait.all-negative': (given) =>
    given.items.length > 0 && numbers(given).every((each) => each < 0),
  'trait.negative': (given) => numbers(given).some((each) => each < 0),
  'trait.zero': (given) => numbers(given).includes(0),
  'trait.even': ({ items }) => items.length % 2 === 0,
  'trait.odd': ({ items }) => items.length % 2 === 1,
};

const kinds = { list: 'list', tuple: 'tuple', set: 'set', string: 'text' } as const;
/** With fewer cases on a side, a trait could part them by chance. */
const leastCases = 4;
const mostCases = 400;

/** A class shares its steps. */
const known = new WeakMap<Step, { readonly given: ReturnType<typeof givenIn> }>();

/** Each case is its one step. */
export function sharedTrait(
  failing: readonly Step[],
  passing: readonly Step[],
): Message | undefined {
  const read = (step: Step) => remember(known, step, () => ({ given: givenIn(step.source) })).given;
  if (passing.length < leastCases || failing.length + passing.length > mostCases) return undefined;
  const first = failing[0] && read(failing[0]);
  if (!first) return undefined;
  const [bad, good] = [failing, passing].map((some) => [
    ...new Map(some.map((step) => [step.source, read(step)])).values(),
  ]);
  const [id] =
    Object.entries(traits).find(
      ([name, holds]) =>
        (name === 'trait.empty' || (bad?.length ?? 0) >= leastCases) &&
        bad?.every((each) => each && holds(each)) &&
        good?.every((each) => each && !holds(each)),
    ) ?? [];
  if (!id) return undefined;
  const whole = say(`whole.${first.kind}`);
  const other = say(Number.isNaN(Number(first.other)) ? 'other.value' : 'other.number');
  const trait = { id: id as Trait, values: { whole, other } };
  // Nobody thinks of a number as larger than all in an empty list.
  const isOrEmpty = /above|below/.test(id) && bad?.some((each) => each?.items.length === 0);
  return say('shared.trait', {
    trait: isOrEmpty ? say('shared.or-empty', { trait, whole }) : trait,
  });
}

function givenIn(
  source: string,
): (Given & { kind: (typeof kinds)[keyof typeof kinds] }) | undefined {
  const values: Value[] = [];
  walk(pythonTree(source), (node) => {
    if (node.type === 'ArgList')
      values.push(...operands(node).flatMap(({ text }) => parseLiteral(text) ?? []));
  });
  const [whole, ...rivals] = values.filter(({ type }) => type in kinds);
  const others = values.filter((each) => each !== whole);
  if (!whole || rivals.length > 0 || others.length > 1) return undefined;
  const items =
    whole.type === 'string'
      ? [...whole.value]
      : 'items' in whole
        ? whole.items.map(({ text }) => text)
        : [];
  const kind = kinds[whole.type as keyof typeof kinds];
  // Digits in a text are no numbers.
  return {
    kind,
    items: kind === 'text' ? items.map((each) => `'${each}'`) : items,
    other: others[0]?.text,
  };
}
