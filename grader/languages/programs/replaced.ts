import type { OpenRequest, Replacement } from '../../runner/protocol.ts';

interface Named {
  readonly path: string;
}

/** What a harness has open, once it has taken a replacement. Modules go by their paths, as files do. */
export function replaced<Opening extends Partial<OpenRequest>>(
  opening: Opening & { readonly modules?: readonly Named[] },
  replacement: Replacement & { readonly modules?: readonly Named[] },
): Opening {
  const merged = (old: readonly Named[] = [], fresh: readonly Named[] = []): Named[] =>
    old.map((each) => fresh.find(({ path }) => path === each.path) ?? each);
  return {
    ...opening,
    ...replacement,
    files: merged(opening.files, replacement.files),
    modules: merged(opening.modules, replacement.modules),
  };
}
