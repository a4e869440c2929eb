import { parser } from '@lezer/cpp';
import { headerIn } from '../../compiled/trees.ts';

export function cHeader(source: string): string {
  return headerIn(source, parser, /^(PreprocDirective|UsingDeclaration)$/);
}
