/** Single quotes keep a path literal in PowerShell too, but a quote in it is escaped differently. */
export function quoted(path: string, platform: NodeJS.Platform = process.platform): string {
  return `'${path.replaceAll("'", platform === 'win32' ? "''" : "'\\''")}'`;
}
