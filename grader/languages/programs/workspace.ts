import { lstatSync, mkdirSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import type { WireFile } from '../../runner/protocol.ts';
import { folderOf } from '../../text/paths.ts';

/** Laid files get this time, so that any later write shows. */
const laidAt = 1_000_000_000;

export class Workspace {
  private laid = new Set<WireFile>();

  constructor(private readonly root: string) {}

  /** Makes the folder hold these files and no others, and goes to `folder` in it. */
  lay(files: readonly WireFile[], folder: string, mayHaveChanged = true): void {
    const { root, laid } = this;
    const isSame = files.length === laid.size && files.every((file) => laid.has(file));
    if (mayHaveChanged || !isSame) {
      process.chdir(root);
      this.rewrite(files);
    }
    process.chdir(`${root}/${folder}`);
  }

  private rewrite(files: readonly WireFile[]): void {
    const { root, laid } = this;
    const missing = new Map(files.map((file) => [file.path, file]));
    const sweep = (folder: string): void => {
      for (const name of readdirSync(`${root}/${folder}`)) {
        const path = folder + name;
        const status = lstatSync(`${root}/${path}`);
        const file = missing.get(path);
        if (status.isDirectory()) sweep(`${path}/`);
        if (file && laid.has(file) && status.isFile() && status.mtimeMs === laidAt * 1000)
          missing.delete(path);
        else if (!status.isDirectory() || !files.some((each) => each.path.startsWith(`${path}/`))) {
          rmSync(`${root}/${path}`, { recursive: true, force: true });
        }
      }
    };
    sweep('');
    for (const [path, file] of missing) {
      mkdirSync(`${root}/${folderOf(path)}`, { recursive: true });
      writeFileSync(`${root}/${path}`, file.base64, 'base64');
      utimesSync(`${root}/${path}`, laidAt, laidAt);
    }
    this.laid = new Set(files);
  }
}
