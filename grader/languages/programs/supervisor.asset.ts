// Starts an interpreter for each run of a program, and reports what it showed. Its arguments are
// the command. redink_supervisor.py does the same by forking, and c/supervisor/ for compiled code.
import { readFileSync, statSync } from 'node:fs';
import type { HarnessRequest, OpenRequest, ProgramRequest } from '../../runner/protocol.ts';
import { folderOf } from '../../text/paths.ts';
import { crash, leave, receive, receiveBlock, send } from './channel.ts';
import { replaced } from './replaced.ts';
import { withRunFiles } from './run-files.ts';
import { Running } from './running.ts';
import { Workspace } from './workspace.ts';

const root = process.cwd();
const keptOutput = 2000;

function giveUp(output: string): never {
  send({ gaveUp: { reason: 'output-limit', output: output.slice(0, keptOutput) } });
  return leave();
}

function collect(names: readonly string[], folder: string, limit: number): Record<string, string> {
  const found = names.flatMap((name): [string, string][] => {
    const path = `${root}/${folder}${name}`;
    try {
      const status = statSync(path);
      if (status.size > limit) giveUp('');
      return status.isFile() ? [[name, readFileSync(path, 'latin1')]] : [];
    } catch {
      return [];
    }
  });
  return Object.fromEntries(found);
}

async function supervise(): Promise<void> {
  const startUp = receiveBlock();
  send({ done: true });
  const sent = receive() as OpenRequest;
  const laid = sent.files.map(({ probed, ...file }) => ({
    ...file,
    base64: probed ?? file.base64,
  }));
  let opened = { ...sent, files: laid };
  const folder = folderOf(opened.entry);
  const workspace = new Workspace(root);
  // Where the files cannot be laid, it shows now, while the fault can only be ours.
  workspace.lay(opened.files, folder);
  send({ done: true });

  for (let waiting: Running | undefined; ;) {
    const { replacing, ...request } = receive() as ProgramRequest & HarnessRequest;
    if (replacing) opened = replaced(opened, replacing);
    const { files, ...opening } = opened;
    if (!waiting || !request.continues) {
      await waiting?.abandon();
      workspace.lay(withRunFiles(files, folder, request.files), folder);
      const run = { ...request, input: undefined, files: undefined };
      const told = Buffer.from(`${JSON.stringify({ root, opening, run })}\n`);
      waiting = new Running(process.argv.slice(1), Buffer.concat([startUp, told]), opening, giveUp);
    }
    const ran = await waiting.type(request.input, !!request.staysOpen);
    if (!ran.waits) waiting = undefined;
    const written = collect(request.collect ?? [], folder, opening.outputLimit);
    send({ ran: { ...ran, files: written }, done: true });
  }
}

supervise().catch(crash);
