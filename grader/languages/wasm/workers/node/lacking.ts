import { lack } from '../link.ts';

/** From the build: what each of Node's modules exports. */
declare const NODE_MODULES: Readonly<Record<string, readonly string[]>>;

export function isNodeModule(name: string): boolean {
  return Object.hasOwn(NODE_MODULES, name);
}

/** Using what the real module has, and its stand-in has not, leaves the code unchecked. */
export function standInFor<StandIn extends object>(name: string, standIn: StandIn): StandIn {
  return lacking(name, NODE_MODULES[name] ?? [], standIn);
}

export function lacking<StandIn extends object>(
  name: string,
  members: readonly string[],
  standIn: StandIn,
): StandIn {
  for (const member of members.filter((each) => !(each in standIn))) {
    Object.defineProperty(standIn, member, {
      get: () => lack('member', `${name}.${member}`),
      enumerable: true,
      configurable: true,
    });
  }
  return standIn;
}
