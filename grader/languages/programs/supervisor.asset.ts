// The supervisor of an interpreter's programs. Its arguments are the command that starts one.
import { crash, receiveBlock } from './channel.ts';
import { supervise } from './supervise.ts';

const startUp = receiveBlock();

supervise((opening, run, root) => ({
  command: process.argv.slice(1),
  greeting: Buffer.concat([startUp, Buffer.from(`${JSON.stringify({ root, opening, run })}\n`)]),
})).catch(crash);
