// What a machine that has only Node must install: a student's, a CI runner, or Gradescope's.
import type { Message } from '../model/message.ts';
import { gccSetUp } from './c/set-up.ts';
import { jdkSetUp } from './java/set-up.ts';
import { pip, pythonSetUp } from './python/set-up.ts';
import type { FamilyId } from './registry.ts';

export interface SetUp {
  /** For a student to read. */
  readonly needs: Message;
  /** Bash for Ubuntu, which may call `install` and `fail`, and write under `$tools`. */
  readonly script: string;
  /** The folder under `$tools` that goes on the PATH. */
  readonly programs?: string;
  /** Debian's packages for GitLab's job, where its image of Node lacks them. GitHub's runner has all. */
  readonly inGitLab?: string;
}

export const setUps: Readonly<Record<FamilyId, SetUp | undefined>> = {
  cpython: pythonSetUp,
  node: undefined,
  jvm: jdkSetUp,
  gcc: gccSetUp,
};

/** Installs what an exercise `requires`. */
export const installer = pip;
