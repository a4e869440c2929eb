// The class of the object that a method is called on, as far as the declarations of one file tell.
import type { SyntaxNode } from '@lezer/common';
import { remember } from '../../../text/memoize.ts';
import { unread, type Readable } from '../../compiled/paraphrase.ts';
import { ancestorsOf, childrenOf } from '../../compiled/trees.ts';
import { typeDeclaration } from './links.ts';

/** No method of these gives an object of the student's. */
const textual =
  /^(String|StringBuilder|StringBuffer|Integer|Long|Double|Character|Scanner|BigInteger|BigDecimal)$/;

export class Classes {
  private readonly declared = new Map<string, SyntaxNode[]>();
  private readonly textOf: Readable['textOf'];

  constructor({ nodes, textOf }: Readable) {
    this.textOf = textOf;
    for (const node of nodes) {
      const { name, parent } = node;
      if (name !== 'Definition' || !parent) continue;
      const key = textOf(node) + (parent.name === 'MethodDeclaration' ? '()' : '');
      if (!typeDeclaration.test(parent.name) && !parent.name.includes('Constructor'))
        remember(this.declared, key, () => []).push(
          (parent.name === 'VariableDeclarator' && parent.parent) || parent,
        );
    }
  }

  /** Empty where it is not known. An array counts as what it holds. */
  of(node: SyntaxNode | null | undefined): string {
    if (!node) return '';
    const text = this.textOf(node);
    const around = (): SyntaxNode | undefined =>
      ancestorsOf(node).findLast(({ name }) => typeDeclaration.test(name));
    switch (node.name) {
      case 'this':
        return this.textOf(around()?.getChild('Definition'));
      case 'super':
        return this.typeIn(around()?.getChild('Superclass')) || 'Object';
      case 'StringLiteral':
        return 'String';
      case 'ObjectCreationExpression':
      case 'CastExpression':
        return this.typeIn(node);
      case 'ParenthesizedExpression':
        return this.of(node.firstChild?.nextSibling);
      case 'ArrayAccess':
        return this.of(node.firstChild);
      case 'MethodInvocation': {
        const holder = node.firstChild?.name === 'MethodName' ? '' : this.of(node.firstChild);
        if (textual.test(holder)) return holder;
        const isOwn = node.firstChild?.name === 'MethodName' || this.isDeclaredHere(holder, node);
        return isOwn ? this.typeOfName(`${this.textOf(node.getChild('MethodName'))}()`, node) : '';
      }
      case 'FieldAccess': {
        if (/^(System|javax?)\./.test(text)) return text;
        const field = this.textOf(node.lastChild);
        return this.declared.has(field) ? this.typeOfName(field) : asClass(field);
      }
      case 'Identifier':
      case 'TypeName':
        return this.declared.has(text) ? this.typeOfName(text, node) : asClass(text);
      default:
        return this.typeIn({ children: [node] });
    }
  }

  /** The simple name of the first type among a node's children. */
  typeIn(node: SyntaxNode | { children: SyntaxNode[] } | null | undefined): string {
    const children = node && 'children' in node ? node.children : childrenOf(node);
    const type = children.find(({ name }) =>
      /^(Scoped)?TypeName$|^(Generic|Array)Type$/.test(name),
    );
    const name = this.textOf(type)
      .replace(/[<[].*/, '')
      .replace(/.*\./, '');
    if (name && name !== 'var') return name;
    const value = children.find((each) => each.name === 'VariableDeclarator')?.lastChild;
    return value?.name === 'ObjectCreationExpression' ? this.typeIn(value) : '';
  }

  private isDeclaredHere(name: string, node: SyntaxNode): boolean {
    const types = [...ancestorsOf(node), ...childrenOf(ancestorsOf(node)[0])];
    return types.some(
      (each) =>
        typeDeclaration.test(each.name) && this.textOf(each.getChild('Definition')) === name,
    );
  }

  /** By the nearest declaration around the use, or else by all, where they agree. */
  private typeOfName(name: string, use?: SyntaxNode): string {
    const all = this.declared.get(name) ?? [];
    const around = all.flatMap((node) => {
      const scope = /Parameters$|Header$|Specification$/.test(node.parent?.name ?? '')
        ? node.parent?.parent
        : node.parent;
      return use && scope && scope.from <= use.from && use.to <= scope.to ? { node, scope } : [];
    });
    const nearest = Math.max(...around.map(({ scope }) => scope.from));
    const meant = around.filter(({ scope }) => scope.from === nearest).map(({ node }) => node);
    const types = new Set((meant.length > 0 ? meant : all).map((node) => this.typeIn(node)));
    return types.size === 1 ? [...types].join('') : '';
  }
}

/** A name that the file does not declare is a class by its capital. */
function asClass(name: string): string {
  return /^\p{Lu}/u.test(name) && name !== unread ? name : '';
}
