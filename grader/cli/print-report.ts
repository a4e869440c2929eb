import { appendFile, stat } from 'node:fs/promises';
import { dirname, relative, sep } from 'node:path';
import { messageOf } from '../model/errors.ts';
import { tell } from '../model/message.ts';
import type { Report } from '../model/results.ts';
import type { OutputFormat } from '../reports/formats.ts';
import { render } from '../reports/render.ts';
import { noteOf } from '../reports/wording.ts';
import { printable } from '../text/printable.ts';

export interface PrintOptions {
  /** The file or folder that was checked, as the user named it. */
  readonly submissionPath: string;
  readonly citesExamples: boolean;
}

/** Writes a report to standard output, and for `github` also to the step's summary. */
export async function printReport(
  report: Report,
  format: OutputFormat,
  { submissionPath, citesExamples }: PrintOptions,
): Promise<void> {
  const { env, stdout } = process;
  const width = Number(env.COLUMNS) || stdout.columns;
  const folder = format === 'github' ? await folderInRepository(submissionPath) : undefined;
  const text =
    format === 'html'
      ? (await import('../reports/html/check-page.ts')).renderCheckPage(report)
      : render(report, format, { env, width, folder, citesExamples, color: wantsColor() });
  if (text === '')
    console.error(
      printable(`${tell(report, 'score.broke')} ${noteOf(report, report) ?? ''}`.trim()),
    );
  await new Promise((resolve) => stdout.write(text, resolve));
  if (format === 'github' && env.GITHUB_STEP_SUMMARY) {
    await appendFile(env.GITHUB_STEP_SUMMARY, render(report, 'markdown')).catch((error: unknown) =>
      console.error(`The step summary was not written: ${messageOf(error)}`),
    );
  }
}

export function wantsColor(): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (FORCE_COLOR) return !['0', 'false'].includes(FORCE_COLOR);
  return !NO_COLOR && TERM !== 'dumb' && process.stdout.isTTY === true;
}

async function folderInRepository(path: string): Promise<string> {
  const folder = (await stat(path)).isDirectory() ? path : dirname(path);
  return relative(process.env.GITHUB_WORKSPACE ?? '.', folder).replaceAll(sep, '/');
}
