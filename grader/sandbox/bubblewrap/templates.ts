import { diskBound, type Bounds } from '../linux/programs.ts';
import type { Confined, ProcessSpec } from '../types.ts';
import { ownFolders, scratchFolder, workingFolder } from './file-system.ts';
import { cloneCall } from './system-calls.ts';
import { Template, type Wrapped } from './template.ts';

interface Bounded {
  readonly user: number | undefined;
  readonly bounds: Bounds;
  readonly filter: Buffer;
}

/** Keeps a template for each way to start an interpreter. */
export class Templates {
  private readonly current = new Map<string, Template>();
  private readonly living = new Set<Template>();
  /** Such as a Python without ctypes, or any where AppArmor forbids namespaces inside bubblewrap. */
  private readonly unfit = new Set<string>();

  constructor(private readonly wrap: (spec: ProcessSpec) => Wrapped) {}

  /** Undefined where the process has to be started in full. */
  async copy(spec: ProcessSpec, { user, bounds, filter }: Bounded): Promise<Confined | undefined> {
    const { command, templateArgs: args, env, readable } = spec;
    const key = JSON.stringify([command, args, env, readable]);
    if (!args || !cloneCall || this.unfit.has(key)) return undefined;
    const settings = {
      ...{ user, bounds, cloneCall, filter: filter.toString('hex') },
      ...{ scratchFolder, workingFolder, folders: ownFolders, diskBytes: diskBound(spec.limits) },
    };
    const copy = await this.templateFor(key, { ...spec, args }).copy(settings, spec);
    if (!copy) this.unfit.add(key);
    return copy;
  }

  async close(): Promise<void> {
    await Promise.all([...this.living].map((template) => template.stop()));
  }

  private templateFor(key: string, spec: ProcessSpec): Template {
    const known = this.current.get(key);
    if (known && !known.isOver) return known;
    const template = new Template((onData) => this.wrap({ ...spec, onData }));
    this.current.set(key, template);
    this.living.add(template);
    void template.ended.then(() => this.living.delete(template));
    return template;
  }
}
