import { check } from './check.ts';
import type { Command } from './command.ts';
import { doctor } from './doctor.ts';
import { grade } from './grade.ts';
import { importCommand } from './import.ts';
import { init } from './init.ts';
import { list } from './list.ts';
import { pack } from './pack.ts';
import { record } from './record.ts';
import { review } from './review.ts';
import { show } from './show.ts';
import { verify } from './verify.ts';
import { worker } from './worker.ts';

export const commands: readonly Command[] = [
  check,
  grade,
  review,
  worker,
  list,
  show,
  doctor,
  init,
  importCommand,
  record,
  verify,
  pack,
];
