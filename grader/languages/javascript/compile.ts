import MagicString from 'magic-string';
import type { CompiledModule } from '../../model/exercise.ts';
import type { SubmittedFile } from '../../model/submission.ts';
import type { Platform } from '../family.ts';
import { textOf } from '../sources.ts';
import { countRounds } from './count-rounds.ts';
import { parseSource, type Parsed } from './parse.ts';
import { watchCalls } from './watch-calls.ts';
import { watchLoops } from './watch-loops.ts';

import { awaitsAtTopLevel, wrapModule } from './wrap-module.ts';

export interface Compilation {
  readonly modules: readonly CompiledModule[];
  /** By path, for the modules that could be parsed. */
  readonly originalLines: ReadonlyMap<string, Parsed['originalLine']>;
}

interface Extras {
  readonly maps: Readonly<Record<string, string | undefined>>;
  /** Some module awaits at its top level. */
  readonly waits: boolean;
  /** The modules in a form in which an endless loop shows. */
  readonly probed: () => CompiledModule[];
  /** The same for Node's own loader, where the file is JavaScript and has such a loop. */
  readonly probedSource: (path: string) => string | undefined;
  /** The modules in a form that tells of each call, statement and round. */
  readonly watched: () => CompiledModule[];
  /** The modules in a form in which no loop goes on after this many rounds. */
  readonly counted: (most: number) => CompiledModule[];
}

/** A file that cannot be parsed becomes a module that throws when it is loaded. */
export async function compileModules(
  sources: readonly SubmittedFile[],
  bounded: Platform['bounded'],
  adjust: (parsed: Parsed, path: string) => Parsed = (parsed) => parsed,
): Promise<Compilation & Extras> {
  const files = await Promise.all(
    sources.map(async (file) => ({
      path: file.path,
      parsed: await parseSource(file.path, textOf(file), bounded),
    })),
  );
  const originalLines = new Map<string, Parsed['originalLine']>();
  const waits = files.some(
    ({ parsed }) =>
      'tree' in parsed && parsed.code.includes('await') && awaitsAtTopLevel(parsed.tree),
  );
  const wrapped = (edit?: (parsed: Parsed, text: MagicString) => string | undefined) =>
    files.map(({ path, parsed }): CompiledModule => {
      if (!('tree' in parsed)) return { path, problem: parsed };
      originalLines.set(path, parsed.originalLine);
      const adjusted = adjust(parsed, path);
      return {
        path,
        code: wrapModule(adjusted, waits, (text) => edit?.(adjusted, text)),
        esm: parsed.tree.sourceType === 'module',
      };
    });
  const maps = files.map(
    ({ path, parsed }) => [path, 'map' in parsed ? parsed.map : undefined] as const,
  );
  return {
    modules: wrapped(),
    originalLines,
    maps: Object.fromEntries(maps),
    waits,
    counted: (most) => wrapped((parsed, text) => countRounds(parsed, text, most)),
    probed: () => wrapped((parsed, text) => void watchLoops(parsed, text, false)),
    probedSource(path) {
      const parsed = files.find((file) => file.path === path)?.parsed;
      if (!parsed || !('tree' in parsed) || parsed.map) return undefined;
      const text = new MagicString(parsed.code);
      // A worker or a child that runs this file has no probes, and so looks only once.
      watchLoops(parsed, text, false, `globalThis.$redink?.(${JSON.stringify(path)})`);
      return text.hasChanged() ? text.toString() : undefined;
    },
    watched: () =>
      wrapped((parsed, text) => {
        const first = watchCalls(parsed, text);
        watchLoops(parsed, text, true);
        return first;
      }),
  };
}
