// Every change that is worth trying in a file. None comes from the reference.
import { partsOf, type Part } from '../parts.ts';
import { conditionProposers } from './conditions.ts';
import { expressionProposers } from './expressions.ts';
import { lifetimeProposers } from './lifetimes.ts';
import { moveProposers } from './moves.ts';
import { nameProposers } from './names.ts';
import { newObject } from './objects.ts';
import type { Proposal, Surroundings } from './proposal.ts';
import { statementProposers } from './statements.ts';
import { textProposers } from './texts.ts';

const proposers = [
  ...expressionProposers,
  ...conditionProposers,
  ...nameProposers,
  ...statementProposers,
  ...moveProposers,
  ...lifetimeProposers,
  ...textProposers,
  newObject,
];

/** `mayMatter` says whether a part can have a bearing on the failure. */
export function proposalsIn(around: Surroundings, mayMatter: (part: Part) => boolean): Proposal[] {
  return partsOf(around.root)
    .filter(mayMatter)
    .flatMap((part) => proposers.flatMap((propose) => propose(part, around)));
}
