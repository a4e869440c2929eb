// Tells code from comments by the grammar. Lezer reads on past a syntax error, and runs in a page.
import type { Parser, SyntaxNodeRef } from '@lezer/common';
import { parser as cpp } from '@lezer/cpp';
import { parser as java } from '@lezer/java';
import { parser as javascript } from '@lezer/javascript';
import { parser as python } from '@lezer/python';
import type { Language } from '../model/results.ts';
import { headingPattern } from './notebook/cells.ts';

const parsers: Readonly<Record<Language, () => Parser>> = {
  python: () => python,
  javascript: () => javascript,
  typescript: () => javascript.configure({ dialect: 'ts' }),
  java: () => java,
  c: () => cpp,
  cpp: () => cpp,
};

/** Every line keeps its number, and a notebook keeps the headings of its cells. */
export function withoutComments(source: string, language: Language): string {
  const tree = parsers[language]().parse(source);
  let [kept, done] = ['', 0];
  tree.iterate({
    enter(node) {
      if (!isComment(node)) return true;
      const text = source.slice(node.from, node.to);
      kept += source.slice(done, node.from);
      kept += headingPattern.test(text) ? text : text.replace(/[^\n]/g, '');
      done = node.to;
      return false;
    },
  });
  return kept + source.slice(done, tree.length);
}

/** The names of variables, functions, classes and properties, as often as they stand there. */
export function identifiersIn(source: string, language: Language): string[] {
  const found: string[] = [];
  parsers[language]()
    .parse(source)
    .iterate({
      enter({ name, from, to }) {
        if (
          /^(Variable|Property|Type)(Name|Definition)$|^Definition$|^(Type|Field)?Identifier$/.test(
            name,
          )
        )
          found.push(source.slice(from, to));
      },
    });
  return found;
}

/** A string that is a statement of its own, as a docstring is, counts as a comment. */
function isComment({ name, node }: SyntaxNodeRef): boolean {
  if (/Comment$|^Hashbang$/.test(name)) return true;
  return /String$/.test(name) && node.parent?.name === 'ExpressionStatement';
}
