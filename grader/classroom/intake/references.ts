// What a student's code shows of which files belong together.
import { mayImport } from '../../languages/imports.ts';
import { textOf } from '../../languages/sources.ts';
import type { SubmittedFile } from '../../model/submission.ts';
import { isCode } from '../../submission/file-kinds.ts';
import { peek, type Item } from '../../submission/tree.ts';
import { escapeRegExp } from '../../text/escape-regexp.ts';

const maxFiles = 50;

export async function sourcesAmong(items: readonly Item[]): Promise<SubmittedFile[]> {
  const sources: SubmittedFile[] = [];
  for (const item of items.filter(isCode).slice(0, maxFiles))
    sources.push({ path: item.name, bytes: Buffer.from(await peek(item)) });
  return sources;
}

/** Whether one of the sources imports this file, or has its name in quotes. */
export function refersTo(sources: readonly SubmittedFile[], path: string): boolean {
  const quoted = new RegExp(`["'/]${escapeRegExp(path)}["']`);
  return sources.some((file) => quoted.test(textOf(file)) || mayImport(file, { path }));
}
