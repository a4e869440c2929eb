import { parser } from '@lezer/java';
import { headerIn } from '../../compiled/trees.ts';

export function javaHeader(source: string): string {
  return headerIn(source, parser, /^(Package|Import)Declaration$/);
}
