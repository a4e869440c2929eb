const bytesInLine = 16;

/** JSON carries bytes as a text with one character for each. */
export function bytesIn(characters: string): Uint8Array {
  return Uint8Array.from(characters, (each) => each.charCodeAt(0));
}

/** Whether it has control characters that no text file has. */
export function isBinary(bytes: Uint8Array): boolean {
  return bytes.some((byte) => byte < 7 || (byte > 13 && byte < 26));
}

/** Such as `00000000  c8 00 00 00`, so that a diff can show which byte differs. */
export function hexDump(bytes: Uint8Array): string {
  const hex = (value: number, width: number): string => value.toString(16).padStart(width, '0');
  return Array.from({ length: Math.ceil(bytes.length / bytesInLine) }, (_, line) => {
    const at = line * bytesInLine;
    const pairs = Array.from(bytes.subarray(at, at + bytesInLine), (byte) => hex(byte, 2));
    return `${hex(at, 8)}  ${pairs.join(' ')}\n`;
  }).join('');
}

export function isHexDump(text: string): boolean {
  return /^0{8} {2}[0-9a-f]{2}\b/.test(text);
}
