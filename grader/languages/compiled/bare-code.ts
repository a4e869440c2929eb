// Sources with braces, where only their code matters. No line or position moves.

const noise =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""(?:\\[^]|[^\\])*?"""|\bR"([^\s()]{0,16})\([^]*?(?:\)\1"|$)|"(?:\\[^]|[^"\\\n])*"|(?<!\b\d\w{0,20})'(?:\\.[^'\n]{0,8}|[^'\\\n]{1,4})'/g;

export const namePattern = String.raw`[\p{L}_$][\p{L}\p{N}_$]*`;

export function blanked(text: string): string {
  return text.replace(/[^\n]/g, ' ');
}

/** Comments become spaces, and strings become empty. */
export function bareCode(source: string): string {
  return source.replace(noise, (text) => {
    const spaces = blanked(text);
    return text.startsWith('/') ? spaces : spaces.replace(/ {2}/, '""');
  });
}

/** Gives the line that a position lies on. */
export function lineFinder(text: string): (position: number) => number {
  const lines = new Uint32Array(text.length + 1);
  for (let [at, line] = [0, 1]; at <= text.length; at++) {
    lines[at] = line;
    if (text[at] === '\n') line++;
  }
  return (position) => lines[position] ?? 1;
}
