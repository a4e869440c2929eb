// Statements that stand in the wrong block, which in Python is a matter of indentation.
import { ancestorsOf, childAs, isStatement, nearestOf, type Part } from '../parts.ts';
import type { Phrases } from '../phrases.ts';
import { after, before, reindented, startsLine, without } from './lines.ts';
import { statementsIn, swapping, type Proposal, type Proposer } from './proposal.ts';

const isLoop = ({ kind }: Part): boolean => kind === 'for' || kind === 'while';
const isBranching = (part: Part): boolean => isLoop(part) || part.kind === 'if';

function moving(
  statement: Part,
  put: typeof after,
  neighbour: Part,
  phrases: Phrases,
  cost: number,
): Proposal {
  const edits = [without(statement, phrases), put(neighbour, reindented(statement, neighbour))];
  return { kind: 'indentation', cost, at: statement.from, edits };
}

/** The loops and branches around it, within its function. The innermost comes first. */
function branchesAround(part: Part): Part[] {
  const owner = nearestOf(part, 'function');
  return ancestorsOf(part).filter(
    (each) => isBranching(each) && startsLine(each) && nearestOf(each, 'function') === owner,
  );
}

const movedOut: Proposer = (part, { phrases }) => {
  if (!isStatement(part)) return [];
  const isLast = part.parent?.children.at(-1) === part;
  const sets = part.kind === 'assignment' || part.kind === 'statement';
  return branchesAround(part).flatMap((outer) => [
    ...(isLast ? [moving(part, after, outer, phrases, part.kind === 'return' ? 1.8 : 3)] : []),
    ...(sets && isLoop(outer) ? [moving(part, before, outer, phrases, 3.5)] : []),
  ]);
};

/** The last statement of each block at the end of this one. */
function lastInside(part: Part): Part[] {
  const blocks = isBranching(part) ? [childAs(part, 'body'), childAs(part, 'else')] : [];
  return blocks.flatMap((block) => {
    const last = block?.children.at(-1);
    return last ? [last, ...lastInside(last)] : [];
  });
}

const movedIn: Proposer = (part, { phrases }) => {
  const siblings = isStatement(part) ? (part.parent?.children ?? []) : [];
  const index = siblings.indexOf(part);
  const previous = siblings[index - 1];
  const sets = part.kind === 'assignment' || part.kind === 'statement';
  const loops = sets ? siblings.slice(index + 1).filter(isLoop) : [];
  return [
    ...(previous ? lastInside(previous) : []).map((last) =>
      moving(part, after, last, phrases, 3.5),
    ),
    ...loops.flatMap((loop) =>
      statementsIn(loop)
        .slice(0, 1)
        .map((first) => moving(part, before, first, phrases, 3)),
    ),
  ];
};

/** What a loop does between two groups is missing after the last, or it never reads on. */
const repeated: Proposer = (part) => {
  if (!isStatement(part) || (part.kind !== 'assignment' && part.kind !== 'effect')) return [];
  const [inner, ...outer] = branchesAround(part);
  const ended = inner?.kind === 'if' ? outer.filter(isLoop).slice(0, 1) : [];
  const next = part.parent?.children.find(({ from }) => from > part.from);
  const last = next?.kind === 'while' ? statementsIn(next).slice(-1) : [];
  return [...ended, ...last].map((neighbour) => {
    const edit = after(neighbour, reindented(part, neighbour));
    return { kind: 'loop', cost: 3.2, at: edit.from, edits: [edit] };
  });
};

const reordered: Proposer = (part) => {
  const siblings = isStatement(part) ? (part.parent?.children ?? []) : [];
  const next = siblings[siblings.indexOf(part) + 1];
  const defines = ({ kind }: Part): boolean => kind === 'function' || kind === 'class';
  return next && !defines(part) && !defines(next) ? [swapping(part, next, 'order', 4)] : [];
};

/** The `else` of a test in a loop ends the loop in its first round. */
const withoutElse: Proposer = (part) => {
  const body = childAs(part.parent, 'body');
  if (part.kind !== 'block' || part.role !== 'else' || !body) return [];
  const edits = [{ from: body.to, to: part.to, text: '' }];
  return [{ kind: 'statement', cost: 3, at: part.from, edits }];
};

export const moveProposers = [movedOut, movedIn, repeated, reordered, withoutElse];
