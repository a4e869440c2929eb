// What a job sees. The root is empty and read-only. Paths are then shown and hidden from the
// outside in, so the innermost rule holds: an interpreter within a secret, a secret within that.
import { statSync } from 'node:fs';
import { ancestorsOf, interpreterPaths, linksOnTheWay, systemPaths } from '../linux/paths.ts';

/** The one writable file system. The others lie in it, so that one size bounds them all. */
export const scratchFolder = '/tmp';
export const workingFolder = '/tmp/redink-work';
const sharedMemoryFolder = '/tmp/redink-shm';
/** With their permissions. */
export const ownFolders = { [workingFolder]: 0o777, [sharedMemoryFolder]: 0o1777 };

const devices = ['null', 'zero', 'full', 'random', 'urandom'];
const deviceLinks = {
  '/dev/shm': sharedMemoryFolder,
  '/dev/fd': '/proc/self/fd',
  '/dev/stdin': '/proc/self/fd/0',
  '/dev/stdout': '/proc/self/fd/1',
  '/dev/stderr': '/proc/self/fd/2',
};

/**
 * bubblewrap's options for all but the scratch folder's size, which goes right before them.
 * `secrets` are real paths. `asRoot` opens root's folders to the job's own user id.
 */
export function fileSystemOptions(
  readable: readonly string[],
  secrets: ReadonlySet<string>,
  asRoot: boolean,
  hostsDescriptor: number,
): string[] {
  const mode = (permissions: string) => (asRoot ? ['--perms', permissions] : []);
  const options = [
    ...[...mode('1777'), '--tmpfs', scratchFolder],
    ...Object.entries(ownFolders).flatMap(([at, bits]) => [...mode(bits.toString(8)), '--dir', at]),
    ...['--proc', '/proc', ...mode('0755'), '--dir', '/dev'],
    ...devices.flatMap((name) => ['--dev-bind', `/dev/${name}`, `/dev/${name}`]),
    ...Object.entries(deviceLinks).flatMap(([link, target]) => ['--symlink', target, link]),
    ...[...mode('0755'), '--dir', '/etc'],
    ...[...mode('0644'), '--file', String(hostsDescriptor), '/etc/hosts'],
  ];

  const visible = new Map<string, boolean>();
  const made = new Set([scratchFolder, '/dev', '/etc']);
  const isVisible = (path: string) =>
    ancestorsOf(path).reduce((outer, folder) => visible.get(folder) ?? outer, false);
  const makeParents = (path: string) => {
    for (const folder of ancestorsOf(path)) {
      if (made.has(folder) || visible.has(folder) || isVisible(folder)) continue;
      made.add(folder);
      options.push(...mode('0755'), '--dir', folder);
    }
  };

  const wanted = [...systemPaths, ...readable];
  const covers = ['/'];
  const paths = [...interpreterPaths(wanted, secrets), ...secrets];
  for (const path of paths.sort((a, b) => a.length - b.length)) {
    const show = !secrets.has(path);
    if (show && !isVisible(path)) {
      makeParents(path);
      options.push('--ro-bind', path, path);
    } else if (!show && isVisible(path)) {
      const stat = statSync(path, { throwIfNoEntry: false });
      if (stat?.isDirectory()) {
        options.push('--tmpfs', path);
        covers.push(path);
      } else if (stat) options.push('--ro-bind', '/dev/null', path);
    } else continue;
    visible.set(path, show);
  }

  for (const [link, target] of linksOnTheWay(wanted)) {
    if (isVisible(link) || made.has(link)) continue;
    makeParents(link);
    options.push('--symlink', target, link);
  }
  return [...options, ...covers.flatMap((path) => ['--remount-ro', path])];
}
