// Compiles one submission after another. Its arguments are the folder of gcc's tools, and its version.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import type { BuildRequest } from '../../runner/build-messages.ts';
import { crash, receive, receiveBlock, send } from '../programs/channel.ts';
import { Workspace } from '../programs/workspace.ts';
import { build } from './compiler/build.ts';
import { Gcc } from './compiler/gcc.ts';
import type { Kit } from './opening.ts';

function serve(): void {
  const [tools = '', version = ''] = process.argv.slice(1);
  const root = process.cwd();
  const { headers, object } = JSON.parse(receiveBlock().toString('utf8', 10)) as Kit;
  mkdirSync('kit/include', { recursive: true });
  mkdirSync('work');
  writeFileSync('kit/kit.o', object, 'base64');
  for (const [path, text] of Object.entries(headers)) writeFileSync(`kit/${path}`, text);
  const workspace = new Workspace(`${root}/work`);
  send({ done: true });

  for (;;) {
    const request = receive() as BuildRequest;
    // Nothing of the last submission may be left to include.
    rmSync(`${root}/out`, { recursive: true, force: true });
    mkdirSync(`${root}/out`);
    workspace.lay(request.files, '');
    send({ built: build(request, new Gcc(request, tools, parseInt(version))), done: true });
  }
}

try {
  serve();
} catch (error) {
  crash(error);
}
