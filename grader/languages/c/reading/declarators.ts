// The names that C and C++ declare, which stand deep inside their declarations.
import type { SyntaxNode } from '@lezer/common';
import type { Readable } from '../../compiled/paraphrase.ts';
import { ancestorsOf, childrenOf } from '../../compiled/trees.ts';

const declarator =
  /Declarator$|^(Scoped|Field)?Identifier$|^(Operator|Destructor)Name$|^TemplateFunction$/;

export function declaratorsOf(declaration: SyntaxNode): SyntaxNode[] {
  return childrenOf(declaration).filter(({ name }) => declarator.test(name));
}

/** The name in a declarator, and the parameters if it is a function's. */
export function declaredBy(outer: SyntaxNode | undefined): {
  name?: SyntaxNode;
  list?: SyntaxNode;
} {
  let [name, list]: (SyntaxNode | undefined)[] = [outer];
  while (name?.name.endsWith('Declarator')) {
    list =
      name.name === 'ParenthesizedDeclarator'
        ? undefined
        : (name.getChild('ParameterList') ?? list);
    [name] = declaratorsOf(name);
  }
  return { name, list };
}

/** `Stack<T>::push` is Stack and push. */
export function partsOf(text: string): string[] {
  const [, name = '', operator = ''] = /^(.*?)((?<=^|::)operator\W.*)?$/.exec(text) ?? [];
  return (name.replace(/<.*>/, '') + operator.replaceAll('.', '')).split('::');
}

/** The name of the class or the namespace that a node defines. */
export function holderName(node: SyntaxNode, { textOf }: Readable): string | undefined {
  if (node.name === 'NamespaceDefinition') return textOf(node.getChild('Identifier')) || undefined;
  if (!/^(Class|Struct|Union)Specifier$/.test(node.name) || !node.getChild('FieldDeclarationList'))
    return undefined;
  return textOf(node.getChild('TypeIdentifier')) || undefined;
}

/** C++ has no function inside another, so what looks like one is a macro with a block. */
export function isInFunction(node: SyntaxNode): boolean {
  const around = ancestorsOf(node).findLast(({ name }) =>
    /^(FunctionDefinition|LambdaExpression|FieldDeclarationList)$/.test(name),
  );
  return !!around && around.name !== 'FieldDeclarationList';
}
