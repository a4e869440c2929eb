// What a submission's classes offer, looked up as its harness would.
import type { ClassSignature } from '../../../runner/build-messages.ts';
import type { Name } from '../../portable/tree.ts';
import { rawOf, type Type } from './types.ts';

export type Member = ClassSignature['members'][number];

export function plainName(name: string): Name {
  return { written: name, spelt: name };
}

export class Classes {
  constructor(readonly all: readonly ClassSignature[]) {}

  named({ spelt, written }: Name): ClassSignature | undefined {
    return this.all.find(({ name }) => [spelt, written].includes(name.replace(/.*\./, '')));
  }

  of(type: Type): ClassSignature | undefined {
    return this.all.find(({ name }) => name === rawOf(type));
  }

  /** Itself and its ancestors among the submission's classes. */
  lineOf(type: Type): ClassSignature[] {
    const own = this.of(type);
    return own ? [own, ...own.parents.flatMap((parent) => this.lineOf(parent))] : [];
  }

  /** Where the type is not known, those of any class. */
  members(type: Type, { spelt, written }: Name): Member[] {
    return (type ? this.lineOf(type) : this.all)
      .flatMap(({ members }) => members)
      .filter(({ name }) => name === spelt || name === written);
  }

  methods(type: Type, name: Name): Member[] {
    return this.members(type, name).filter(({ parameters }) => parameters);
  }

  /** A getter, or else a field. */
  reader(type: Type, name: Name): Member | undefined {
    const field = this.members(type, name).find(({ parameters }) => !parameters);
    const inAnyCase = (type ? this.lineOf(type) : this.all)
      .flatMap(({ members }) => members)
      .filter((each) => each.name.toLowerCase() === `get${name.spelt.toLowerCase()}`);
    const getters = [
      ...this.methods(type, after('get', name)),
      ...(/^\p{Ll}/u.test(name.spelt) ? inAnyCase : []),
      ...(!field || /^boolean$/i.test(field.type) ? this.methods(type, after('is', name)) : []),
      ...this.methods(type, name).filter((each) => each.type !== 'void'),
    ];
    return getters.find(({ parameters }) => parameters?.length === 0) ?? field;
  }

  /** The first class with such a member, for a name that Python has at the top of a module. */
  holderOf(name: Name): ClassSignature | undefined {
    return this.all.find((each) => this.members(each.name, name).length > 0);
  }
}

export function after(verb: string, { spelt, written }: Name): Name {
  return {
    spelt: verb + spelt.charAt(0).toUpperCase() + spelt.slice(1),
    written: `${verb}_${written}`,
  };
}
