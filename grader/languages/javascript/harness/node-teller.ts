// A program's side of what its supervisor is told.
import fs from 'node:fs';
import { toldReads, type Told } from '../../../runner/told.ts';
import { receive, send } from '../../programs/channel.ts';
import { shield } from './built-ins.ts';
import type { Keyboard } from './keyboard.ts';

const { readSync } = fs;
const lineBreak = 10;

export function tell(message: Told): void {
  send(message);
  receive();
}

/** Reads the real standard input, a line at a time. */
export class TellingKeyboard implements Keyboard {
  private reads = 0;
  private unread = Buffer.alloc(0);

  onPrompt: ((text: string) => void) | undefined;
  /** What more there is to tell at the read with this index. */
  atRead: ((index: number) => Told | undefined) | undefined;

  constructor(private readonly tellsAll: boolean) {}

  showPrompt(prompt: string): void {
    this.onPrompt?.(prompt);
    if (prompt !== '') tell({ prompt });
  }

  noteUnclosed(): void {
    tell({ unclosed: true });
  }

  readLine(): string {
    if (this.tellsAll || this.reads < toldReads)
      tell({ ...this.atRead?.(this.reads), reads: this.reads });
    this.reads++;
    while (!this.unread.includes(lineBreak) && this.fill());
    const end = this.unread.indexOf(lineBreak) + 1 || this.unread.length;
    const line = this.unread.toString('utf8', 0, end);
    this.unread = this.unread.subarray(end);
    return line;
  }

  private fill(): boolean {
    const chunk = Buffer.allocUnsafe(1 << 16);
    try {
      const size = readSync(0, chunk);
      this.unread = Buffer.concat([this.unread, chunk.subarray(0, size)]);
      return size > 0;
    } catch (error) {
      // The first is where `process.stdin` has made the descriptor non-blocking; the second, Windows.
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EAGAIN' || code === 'EOF') return code === 'EAGAIN';
      throw error;
    }
  }
}
shield(TellingKeyboard.prototype);
