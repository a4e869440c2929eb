// The entry of a bundle of its own: see scripts/build-review.js.
import { userInfo } from 'node:os';
import open from 'open';
import { Desk, type DeskOptions } from '../../review/desk/desk.ts';
import { mergeCopies } from '../../review/folder/merge.ts';
import { olderAdvice } from '../../review/folder/older-class.ts';
import { Publisher } from '../../review/folder/publisher.ts';
import { prepareFolder } from '../../review/folder/republish.ts';
import { serve } from '../../review/server/serve.ts';
import { printable } from '../../text/printable.ts';
import { shellWord } from '../../text/shell.ts';
import { fail } from '../fail.ts';

interface ReviewOptions extends Partial<DeskOptions> {
  readonly out: string;
  readonly port?: number;
  readonly open: boolean;
  readonly copies?: readonly string[];
}

/** Gives the exit status. The command's bundle would not know this one's classes of errors. */
export async function runReview(options: ReviewOptions): Promise<number> {
  const { out, copies } = options;
  try {
    await prepareFolder(out);
    return await finish(out, await (copies ? merge(out, copies) : serveUntilStopped(options)));
  } catch (error) {
    fail(error);
    return Number(process.exitCode);
  }
}

async function merge(out: string, copies: readonly string[]): Promise<Publisher> {
  for (const line of await mergeCopies(out, copies)) process.stdout.write(`${printable(line)}\n`);
  const publisher = new Publisher(out);
  publisher.request();
  return publisher;
}

async function serveUntilStopped(options: ReviewOptions): Promise<Publisher> {
  const { out, port, blind, share, author = login() } = options;
  const desk = await Desk.open(out, { author, blind, share });
  const server = await serve(desk, port);
  const stopped = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, resolve);
  });
  process.stdout.write(`${server.address}\n`);
  say('Mark at that address, and keep it to yourself. Each action is saved. Ctrl+C stops.');
  if (options.open) open(server.address).catch(() => say('No browser could be opened.'));
  await stopped;
  server.close();
  await desk.refresh();
  return desk.publisher;
}

async function finish(out: string, publisher: Publisher): Promise<number> {
  await publisher.close();
  const { isBusy, problem, published } = publisher.last;
  for (const path of publisher.setAside) say(`Output that was changed by hand is now in ${path}.`);
  if (!isBusy && !problem) {
    const isOlder = published?.warnings.includes(olderAdvice);
    say(isOlder ? olderAdvice : `The marks are saved, and the files in ${out} follow them.`);
    return 0;
  }
  say(`The marks are saved, but the files in ${out} may lack the latest.`);
  say(problem ?? 'A run of redink grade has the folder.');
  say(
    `To write them, run redink review ${shellWord(out, process.platform)} again, or redink grade.`,
  );
  return 3;
}

function say(text: string): void {
  process.stderr.write(`${printable(text)}\n`);
}

/** A container's user may have no name. */
function login(): string {
  try {
    return userInfo().username;
  } catch {
    return 'somebody';
  }
}
