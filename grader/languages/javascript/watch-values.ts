// Edits a module so that it shows a value just before that could raise an error. No line moves.
import type { AnyNode, MemberExpression } from 'acorn';
import { full } from 'acorn-walk';
import { boundBy } from './bindings.ts';
import type { Parsed } from './parse.ts';
import type { Position, Read, Use } from './probes.ts';
import { declarationOf, declaredIn } from './scopes.ts';

export type Around = (node: AnyNode, before: string, after: string) => void;

const longestSource = 80;
/** Working these out a second time does nothing. */
const harmless = /^(Identifier|Literal|(This|Member|Binary|Unary)Expression)$/;

export class ValueWatcher {
  private readonly assigned = new Set<string>();
  private readonly places = new Map<string, Position | undefined>();

  constructor(
    private readonly parsed: Parsed,
    private readonly around: Around,
  ) {
    full(parsed.tree, (node) => {
      if (node.type === 'AssignmentExpression')
        for (const name of boundBy(node.left)) this.assigned.add(name);
      for (const { name, node: declared } of declaredIn(node))
        this.places.set(name, this.places.has(name) ? undefined : positionOf(declared));
    });
  }

  declarations(): Record<string, Position | undefined> {
    return Object.fromEntries(this.places);
  }

  visit(node: AnyNode, ancestors: readonly AnyNode[]): void {
    const parent = ancestors.at(-2);
    // Brackets would end a chain's short circuit.
    if (!parent || ancestors.some(({ type }) => type === 'ChainExpression')) return;
    const use = (value: AnyNode, does: Use['does'], method?: string): void => {
      const code = this.sourceOf(value);
      this.used(value, { does, code, method, from: this.originOf(value, ancestors) });
    };
    if (node.type === 'MemberExpression') {
      const isCalled = parent.type === 'CallExpression' && parent.callee === node;
      const { object, property, computed } = node;
      const method = isCalled && !computed && property.type === 'Identifier' && property.name;
      if (!/^(Super|ThisExpression|MetaProperty)$/.test(object.type))
        use(object, 'reads', method || undefined);
      if (isRead(node, parent)) this.got(node, parent);
    } else if (node.type === 'CallExpression' && node.callee.type === 'Identifier') {
      if (node.callee.name !== 'eval') use(node.callee, 'calls');
    } else if (node.type === 'ForOfStatement' && !node.await) {
      use(node.right, 'iterates');
    } else if (node.type === 'SpreadElement' && parent.type !== 'ObjectExpression') {
      use(node.argument, 'iterates');
    } else if (node.type === 'VariableDeclarator' && node.id.type === 'ArrayPattern') {
      if (node.init) use(node.init, 'iterates');
    } else if (node.type === 'AssignmentExpression' || node.type === 'UpdateExpression') {
      const target = 'left' in node ? node.left : node.argument;
      const declared = target.type === 'Identifier' && declarationOf(target.name, ancestors);
      if (!declared || declared.kind !== 'const') return;
      const what: Use = { does: 'assigns', code: declared.name, place: positionOf(declared.node) };
      if ('right' in node) this.used(node.right, what);
      else this.around(node, `($redink.used(0, ${JSON.stringify(what)}), `, ')');
    }
  }

  private used(node: AnyNode, use: Use): void {
    this.around(node, '($redink.used((', `), ${JSON.stringify(use)}))`);
  }

  private got(node: MemberExpression, parent: AnyNode): void {
    const { object, property, computed, start, end } = node;
    const source = this.parsed.code.slice(start, end);
    let isHarmless = !/[\n#]|\bdelete\b|\bsuper\b/.test(source) && source.length <= longestSource;
    full(node, ({ type }) => (isHarmless &&= harmless.test(type)));
    if (!isHarmless) return;
    const [whole, key] = [this.sourceOf(object), this.sourceOf(property)];
    const code = computed ? key : `"${key}"`;
    const read: Read = { end, source, whole, code, use: useBy(parent, node) };
    const operands = [object, property].map((each) => this.parsed.code.slice(each.start, each.end));
    const again = `() => [${operands[0]}, ${computed ? operands[1] : code}]`;
    this.around(node, '($redink.got(', `, ${JSON.stringify(read)}, ${again}))`);
  }

  /** The read that gave a value: itself, or the one from which its variable was set for good. */
  private originOf(value: AnyNode, ancestors: readonly AnyNode[]): number | undefined {
    const isKept = value.type === 'Identifier' && !this.assigned.has(value.name);
    const origin = isKept ? declarationOf(value.name, ancestors)?.value : value;
    return origin?.type === 'MemberExpression' ? origin.end : undefined;
  }

  private sourceOf({ start, end }: AnyNode): string {
    const source = this.parsed.code.slice(start, end).replace(/\s*\n\s*/g, '');
    return source.length > longestSource ? `…${source.slice(-longestSource)}` : source;
  }
}

function positionOf({ loc }: AnyNode): Position {
  return [loc?.start.line ?? 1, loc?.start.column ?? 0];
}

/** Whether its value is taken, and it is neither called nor written to. */
function isRead(node: AnyNode, parent: AnyNode): boolean {
  if (parent.type === 'UnaryExpression') return parent.operator !== 'delete';
  if (parent.type === 'BinaryExpression' || parent.type === 'LogicalExpression') return true;
  const isTarget = ['left', 'callee', 'tag'].some((key) => Reflect.get(parent, key) === node);
  return !isTarget && !/Pattern$|^RestElement$|^UpdateExpression$|^Property$/.test(parent.type);
}

function useBy(parent: AnyNode, node: AnyNode): Read['use'] {
  const isSum = 'operator' in parent && /^([-+*/%]|\*\*)=?$/.test(parent.operator);
  if (isSum || parent.type === 'TemplateLiteral') return 'spreads';
  const isResult = 'body' in parent && parent.body === node;
  return isResult || /^(ReturnStatement|CallExpression)$/.test(parent.type) ? 'passes' : undefined;
}
