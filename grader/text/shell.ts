/** A word as it must be typed into a shell of that system. */
export function shellWord(word: string, platform = 'linux'): string {
  if (platform !== 'win32')
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  if (/^[\w+:.\\/-]+$/.test(word)) return word;
  // Both cmd and PowerShell take double quotes, but each expands some signs within them.
  return /[$`%"]|\\$/.test(word) ? `'${word.replaceAll("'", "''")}'` : `"${word}"`;
}
