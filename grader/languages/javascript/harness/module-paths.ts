// A module's path as the code sees it, and back. `root` is the working folder, as its system spells it.
import { folderOf, resolvePath } from '../../../text/paths.ts';

const isOnWindows = (root: string): boolean => /^(?:[a-z]:|\\)\\/i.test(root);

export function withSlashes(root: string, path: string): string {
  return isOnWindows(root) ? path.replaceAll('\\', '/') : path;
}

/** What Node gives the module at `path`, which is relative and has forward slashes. */
export function placeOf(
  root: string,
  path: string,
): { filename: string; dirname: string; url: string } {
  const whole = `${withSlashes(root, root)}/${path}`;
  const spelt = (place: string): string =>
    isOnWindows(root) ? place.replaceAll('/', '\\') : place;
  // Node also escapes the tilde, which a temporary folder such as STUDEN~1 has.
  const address = encodeURI(whole.replace(/^(?!\/)/, '/'))
    .replace(/[#?]/g, encodeURIComponent)
    .replaceAll('~', '%7E');
  return {
    filename: spelt(whole),
    dirname: spelt(folderOf(whole).slice(0, -1)),
    url: `file://${address}`,
  };
}

/** Where an absolute path or a file's URL leads; undefined for any other, or outside `root`. */
export function pathWithin(root: string, specifier: string): string | undefined {
  const start = isOnWindows(root) ? 'file:///' : 'file://';
  const path = specifier.startsWith(start)
    ? decodeURIComponent(specifier.slice(start.length).replace(/[?#].*/s, ''))
    : specifier;
  const inside = `${withSlashes(root, root)}/`;
  return path.startsWith(inside) ? resolvePath('', path.slice(inside.length)) : undefined;
}
