import { portable, type Case } from '../../model/step.ts';
import { remember } from '../../text/memoize.ts';
import { notPortable } from '../not-portable.ts';
import { bindsOf, readStatements } from './statements.ts';
import { Unportable, type Kind, type Statement, type Vocabulary } from './tree.ts';

/**
 * Carries each portable step of a case over with `write`, which may throw an Unportable too. A step
 * in another dialect, or one that shows a file, gives undefined.
 */
export function carrier<Carried>(
  vocabulary: Vocabulary,
  languages: readonly string[],
  write: (statements: readonly Statement[]) => Carried,
): (steps: Case) => (Carried | undefined)[] {
  const known = new Map<string, { statements: Statement[]; carried: Carried }>();
  return (steps) => {
    const variables = new Map<string, Kind>();
    return steps.map((step) => {
      if (step.dialect !== portable || step.file) return undefined;
      try {
        const key = `${[...variables].join()}\n${step.source}`;
        const { statements, carried } = remember(known, key, () => {
          const read = readStatements(step.source, { ...vocabulary, variables });
          return { statements: read, carried: write(read) };
        });
        for (const [name, kind] of statements.flatMap(bindsOf)) variables.set(name, kind);
        return carried;
      } catch (error) {
        throw error instanceof Unportable ? notPortable(step, error.message, languages) : error;
      }
    });
  };
}
