// Which names of files a system can hold.

const forbidden = /[<>:"\\|?*\p{Cc}]|[. ]$/u;
const device = /^(?:con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³]) *(?:\.|$)/i;

/** `name` is one part of a path. A device's name is taken whatever extension it has. */
export function isWindowsName(name: string): boolean {
  return !forbidden.test(name) && !device.test(name);
}

/** The same for two paths that Windows or macOS takes for one. */
export function folded(path: string): string {
  return path.normalize('NFD').toLowerCase().toUpperCase().normalize('NFD');
}
