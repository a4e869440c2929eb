// Edits a module so that its loops show their variables now and then. No line moves.
import type { AnyNode, Identifier } from 'acorn';
import { full, fullAncestor } from 'acorn-walk';
import type MagicString from 'magic-string';
import type { Parsed } from './parse.ts';
import { placeOf } from './watch-calls.ts';

const firstLook = 1024;
/** With these, a loop may depend on more than its variables hold. */
const unseen = /^(Await|Yield|Import|TaggedTemplate)Expression$|^(Super|WithStatement)$/;

/**
 * Loops that can be proven endless get a counter. Where `isWatched`, every round of any loop is told.
 * `probes` is the code that gives the Probes, or nothing.
 */
export function watchLoops(
  { tree, code }: Parsed,
  text: MagicString,
  isWatched: boolean,
  probes = '$redink',
): void {
  if (!/\b(while|for)\b/.test(code)) return;
  // A text or a list that grows for ever ends in a RangeError.
  const mayCatch = /\bcatch\b/.test(code);
  fullAncestor(tree, (node, _state, ancestors) => {
    if (
      node.type !== 'WhileStatement' &&
      node.type !== 'DoWhileStatement' &&
      node.type !== 'ForStatement' &&
      !(isWatched && node.type === 'ForOfStatement')
    )
      return;
    const { names, members, isClosed } = usesOf(node);
    const uses = JSON.stringify({
      members: [...members],
      tallies: mayCatch ? [] : talliesOf(node),
    });
    if (!isWatched && (!isClosed || code.includes('Proxy'))) return;
    // A closure would make the loop slow. A name may have no value yet, or be the body's own.
    const values = [...names].map(
      (name) => `"${name}": typeof ${name} === 'undefined' ? undefined : ${name}`,
    );
    const look = `let $values; try { $values = {${values.join()}}; } catch {}`;
    const given = `$rounds ??= [], ${placeOf(node)}, $values`;
    const probe = isWatched
      ? `${look} $redink.turned(${given});`
      : `if (++$round >= $due) { ${look} $due = $round + ${probes}?.looked(${given}, ${uses}, $round); }`;
    text.prependRight(node.body.start, `{{${probe}}`).appendLeft(node.body.end, '}');
    // A label must stay next to its loop.
    const outermost =
      ancestors.findLastIndex((each) => each !== node && each.type !== 'LabeledStatement') + 1;
    const { start } = ancestors[outermost] ?? node;
    text
      .prependRight(start, `{let $round = 0, $due = ${firstLook}, $rounds;`)
      .appendLeft(node.end, '}');
  });
}

/** The variables that it only adds to, as in `n++`, `text = more + text` and `list.push(item)`. */
function talliesOf(loop: AnyNode): string[] {
  const adding = new Set<AnyNode>();
  const mentions: Identifier[] = [];
  fullAncestor(loop, (node, _state, ancestors) => {
    if (node.type === 'Identifier' && !isReturned(ancestors)) mentions.push(node);
    // Anywhere else, the sum or the new length is looked at.
    const alone =
      node.type === 'ForStatement'
        ? node.update
        : node.type === 'ExpressionStatement' && node.expression;
    for (const each of alone ? addedTo(alone) : []) adding.add(each);
  });
  const used = new Set(mentions.filter((each) => !adding.has(each)).map(({ name }) => name));
  return [...new Set(mentions.map(({ name }) => name))].filter((name) => !used.has(name));
}

/** What is returned is looked at only as the loop ends. */
function isReturned(ancestors: readonly AnyNode[]): boolean {
  return (
    ancestors.some(({ type }) => type === 'ReturnStatement') &&
    !ancestors.some(({ type }) => /Function|^TryStatement$/.test(type))
  );
}

function addedTo(node: AnyNode): AnyNode[] {
  if (node.type === 'UpdateExpression') return [node.argument];
  if (node.type === 'AssignmentExpression') {
    const { left, operator, right } = node;
    if (/^[-+*]=$/.test(operator)) return [left];
    if (operator !== '=' || right.type !== 'BinaryExpression' || !/^[-+*]$/.test(right.operator))
      return [];
    const same = [right.left, right.right].find(
      (each) => each.type === 'Identifier' && left.type === 'Identifier' && each.name === left.name,
    );
    return same ? [left, same] : [];
  }
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return [];
  const { object, property, computed } = node.callee;
  const isPush = !computed && property.type === 'Identifier' && property.name === 'push';
  return isPush ? [object] : [];
}

function usesOf(loop: AnyNode) {
  const [names, members] = [new Set<string>(), new Set<string>()];
  let isClosed = true;
  full(loop, (node) => {
    if (node.type === 'Identifier') names.add(node.name);
    if (node.type === 'ThisExpression') names.add('this');
    if (node.type === 'MemberExpression' && !node.computed) {
      if (node.property.type === 'Identifier') members.add(node.property.name);
      else isClosed = false;
    }
    const callee = node.type === 'CallExpression' ? node.callee : undefined;
    if (unseen.test(node.type) || (callee?.type === 'MemberExpression' && callee.computed))
      isClosed = false;
  });
  const isOpen =
    [members, names].some((each) => each.has('random')) ||
    members.has('constructor') ||
    names.has('arguments');
  return { names, members, isClosed: isClosed && !isOpen };
}
