// In Java, C and C++, only the whole program tells whether a call is to the student's own code.
import { remember } from '../../text/memoize.ts';
import { bare, fits, type Placed } from './call-graph.ts';

export function withOwners(found: readonly Placed[]): Placed[] {
  const definitions = new Map<string, Placed[]>();
  for (const each of found)
    if (each.kind === 'definition') remember(definitions, bare(each.name), () => []).push(each);
  const isClass = (name: string): boolean => !!definitions.get(name)?.some(({ arity }) => !arity);

  function resolved(call: Placed): Partial<Placed> {
    const name = bare(call.name);
    const holder = call.name.split('.').at(-2);
    const written = call.written ?? call.name;
    const named = (definitions.get(name) ?? []).filter(({ arity }) => arity);
    const fitting = named.filter((each) => fits(call, each));
    const isIn = (type: string): boolean => fitting.some(({ within }) => within.at(-1) === type);
    // A header may give defaults for the other parameters.
    const mayFit = named.some(({ arity }) => (call.arity?.[0] ?? 0) < (arity?.[0] ?? 0));
    if (holder === undefined) {
      // To name a class, as a parameter does, makes no object.
      if (isClass(name))
        return {
          own: call.kind === 'call' || !!call.isInherited,
          name: `${name}.${name}`,
          written,
        };
      const around = call.within.findLast(isIn);
      if (around) return { own: true, name: `${around}.${name}`, written };
      if (fitting.some((each) => !each.name.startsWith('.'))) return { own: true };
      return { own: fitting.length > 0 || mayFit, mayBeOthers: true };
    }
    if (isIn(holder)) return { own: true };
    if (call.isInherited) return { own: false };
    // The object is of a class that is not known, or that has this method from another.
    const hasMethod = fitting.some((each) => each.name.startsWith('.'));
    return { own: hasMethod && (holder === '' || isClass(holder)), mayBeOthers: true };
  }

  return found.flatMap((each) => {
    if (each.kind === 'definition' || !each.arity) return each;
    const placed = { ...each, ...resolved(each) };
    return placed.kind === 'reference' && !placed.own ? [] : placed;
  });
}
