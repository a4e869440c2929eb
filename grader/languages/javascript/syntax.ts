// Babel's parser reads TypeScript as it is written, so every position is one in the author's file.
import { parse } from '@babel/parser';
import type { Node } from '@babel/types';
import { InputError, messageOf } from '../../model/errors.ts';
import type { Range, Syntax, SyntaxKind, SyntaxRole } from '../../model/syntax.ts';
import type { Translator } from '../../transcript/locale.ts';
import { applyEdits } from '../../transcript/python-tree.ts';
import { languageOf } from '../registry.ts';

const kinds: readonly (readonly [SyntaxKind, RegExp])[] = [
  ['class', /^Class(Declaration|Expression)$/],
  ['function', /Function(Declaration|Expression)$|Method$/],
  ['block', /^(BlockStatement|ClassBody)$/],
  ['if', /^IfStatement$/],
  ['for', /^For(In|Of)Statement$/],
  ['while', /^(For|While|DoWhile)Statement$/],
  ['return', /^ReturnStatement$/],
  ['effect', /^ExpressionStatement$/],
  ['jump', /^(Break|Continue)Statement$/],
  ['action', /^ThrowStatement$/],
  ['statement', /(Statement|Declaration)$/],
  ['call', /(Call|New)Expression$/],
  ['operation', /^(Binary|Logical|Assignment|Update)Expression$/],
  ['list', /^Array(Expression|Pattern)$/],
  ['number', /^(Numeric|BigInt)Literal$/],
  ['boolean', /^BooleanLiteral$/],
  ['string', /^StringLiteral$/],
  ['template', /^TemplateLiteral$/],
];
const roles = new Map<string, SyntaxRole>([
  ['body', 'body'],
  ['consequent', 'body'],
  ['alternate', 'else'],
  ['test', 'test'],
  ['init', 'value'],
  ['expression', 'value'],
  ['params', 'parameter'],
  ['callee', 'callee'],
  ['arguments', 'argument'],
  ['object', 'object'],
  ['elements', 'item'],
  ['expressions', 'item'],
]);
const aboutTypes =
  /^TS(Type(?!Assertion)|Interface|Declare|IndexSignature|ExpressionWithTypeArguments|\w+Type$)/;

/** Token by token, since the translator's own tokenizer does not read all of TypeScript. */
export function renamedJavaScript(path: string, source: string, renamer: Translator): string {
  const edits = wordsIn(path, source).map(({ from, to }) => ({
    from,
    to,
    text: renamer.source(source.slice(from, to), 'javascript'),
  }));
  return applyEdits(source, edits);
}

export function javaScriptSyntax(path: string, source: string): Syntax {
  function read(node: Node, role: SyntaxRole, isInScope: boolean): Syntax[] {
    if (aboutTypes.test(node.type) || ('declare' in node && node.declare) || isImport(node))
      return [];
    const scope = scopeName(node, !isInScope);
    const pieces = piecesOf(node);
    // An assignment and its statement are one node, as in Python.
    const inner =
      node.type === 'ExpressionStatement' && node.expression.type === 'AssignmentExpression'
        ? node.expression
        : node;
    const children = Object.entries(inner).flatMap(([field, value]) =>
      ([value].flat() as unknown[]).filter(isCode).flatMap((child) => {
        const own = roleOf(inner, field);
        const found = read(child, own, isInScope || scope !== undefined);
        // A statement without braces is a block too.
        const isBare =
          /^(If|For\w*|\w*While)Statement$/.test(node.type) && child.type !== 'BlockStatement';
        if (!isBare || (own !== 'body' && own !== 'else')) return found;
        return { kind: 'block' as const, role: own, ...rangeOf(child), children: found };
      }),
    );
    const all = [...children, ...operatorsOf(inner, source)].sort((a, b) => a.from - b.from);
    const kind = inner === node ? kindOf(node, role) : 'assignment';
    const name = node.type === 'Identifier' && { to: rangeOf(node).from + node.name.length };
    const extras = { ...name, ...(scope && { scope }), ...(pieces && { pieces }) };
    return [{ kind, role, ...rangeOf(node), ...extras, children: all }];
  }

  const { program } = parseFile(path, source);
  const whole = { from: 0, to: source.length };
  const children = program.body.flatMap((node) => read(node, 'body', false));
  const block: Syntax = { kind: 'block', role: 'body', ...whole, children };
  return { kind: 'module', role: 'part', ...whole, children: [block] };
}

function kindOf(node: Node, role: SyntaxRole): SyntaxKind {
  if (node.type === 'Identifier') return role === 'property' || role === 'label' ? 'word' : 'name';
  if (node.type === 'UnaryExpression') return node.operator === '!' ? 'not' : 'other';
  if (node.type === 'ArrowFunctionExpression' && node.body.type !== 'BlockStatement')
    return 'lambda';
  if (node.type.endsWith('MemberExpression')) return isComputed(node) ? 'index' : 'member';
  return kinds.find(([, types]) => types.test(node.type))?.[0] ?? 'other';
}

function roleOf(node: Node, field: string): SyntaxRole {
  if (field === 'property' || field === 'key') {
    if (isComputed(node)) return 'key';
    return node.type.endsWith('Method') ? 'label' : 'property';
  }
  const isLoop = /^For(In|Of)/.test(node.type);
  const assigns = isLoop || /^Assignment/.test(node.type);
  if (field === 'left') return assigns ? 'target' : 'operand';
  if (field === 'right') return isLoop ? 'items' : assigns ? 'value' : 'operand';
  if (field === 'id') return node.type === 'VariableDeclarator' ? 'target' : 'label';
  if (field === 'argument') return node.type.endsWith('Statement') ? 'value' : 'operand';
  if (node.type === 'ConditionalExpression' && field !== 'test') return 'value';
  return roles.get(field) ?? 'part';
}

function isComputed(node: Node): boolean {
  return 'computed' in node && node.computed === true;
}

function operatorsOf(node: Node, source: string): Syntax[] {
  const { from, to } = rangeOf(node);
  const at = (start: number, { length }: string): Syntax[] => [
    { kind: 'operator', role: 'part', from: start, to: start + length, children: [] },
  ];
  switch (node.type) {
    case 'UnaryExpression':
      return node.operator === '!' ? at(from, '!') : [];
    case 'UpdateExpression':
      return at(node.prefix ? from : to - 2, node.operator);
    case 'BinaryExpression':
    case 'LogicalExpression':
    case 'AssignmentExpression': {
      const after = rangeOf(node.left).to;
      const [gap = ''] = /^(?:[\s)]|\/\/.*|\/\*[^]*?\*\/)*/.exec(source.slice(after, to)) ?? [];
      // Its opposite is no operator here.
      return node.operator === 'in' ? [] : at(after + gap.length, node.operator);
    }
    default:
      return [];
  }
}

/** Where each name and each quoted string stands. */
function wordsIn(path: string, source: string): Range[] {
  const tokens = parseFile(path, source).tokens as {
    type: { label?: string };
    start: number;
    end: number;
  }[];
  return tokens
    .filter(({ type }) => type.label === 'name' || type.label === 'string')
    .map(({ start, end }) => ({ from: start, to: end }));
}

function parseFile(path: string, source: string): ReturnType<typeof parse> {
  try {
    return parse(source, {
      sourceType: 'unambiguous',
      plugins: languageOf(path) === 'typescript' ? ['typescript', 'decorators'] : [],
      allowReturnOutsideFunction: true,
      attachComment: false,
      errorRecovery: true,
      tokens: true,
    });
  } catch (error) {
    const line = (error as { loc?: { line: number } }).loc?.line;
    throw new InputError(`redink cannot read this syntax: ${messageOf(error)}`, {
      file: path,
      line,
    });
  }
}

/** A template's pieces of text are no nodes of their own. */
function isCode(value: unknown): value is Node {
  const type = (value as Partial<Node> | null | undefined)?.type;
  return typeof type === 'string' && type !== 'TemplateElement';
}

function rangeOf({ start, end }: Node): Range {
  return { from: start ?? 0, to: end ?? 0 };
}

function piecesOf(node: Node): Range[] | undefined {
  if (node.type === 'TemplateLiteral') return node.quasis.map(rangeOf);
  const { from, to } = rangeOf(node);
  return node.type === 'StringLiteral' ? [{ from: from + 1, to: to - 1 }] : undefined;
}

/** Names a module, whose path is no text to mutate. */
function isImport(node: Node): boolean {
  if (node.type === 'TSExternalModuleReference') return true;
  if ('source' in node) return node.source?.type === 'StringLiteral';
  if (node.type !== 'CallExpression' || node.arguments[0]?.type !== 'StringLiteral') return false;
  const { callee } = node;
  return callee.type === 'Import' || (callee.type === 'Identifier' && callee.name === 'require');
}

function scopeName(node: Node, atTopLevel: boolean): string | undefined {
  const nameOf = (id: Node | null | undefined): string | undefined => {
    if (id?.type === 'PrivateName') return `#${id.id.name}`;
    return id?.type === 'Identifier' ? id.name : undefined;
  };
  switch (node.type) {
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
    case 'TSEnumDeclaration':
      return nameOf(node.id);
    case 'ClassMethod':
    case 'ClassPrivateMethod':
    case 'ClassProperty':
    case 'ClassPrivateProperty':
    case 'ObjectMethod':
      return nameOf(node.key);
    case 'VariableDeclarator':
      return atTopLevel || node.init?.type.endsWith('FunctionExpression')
        ? nameOf(node.id)
        : undefined;
    default:
      return undefined;
  }
}
