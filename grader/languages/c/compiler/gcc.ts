// The commands of one build. They run in the submission's folder, beside `kit` and `out`.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { BuildRequest } from '../../../runner/build-messages.ts';
import { folderOf } from '../../../text/paths.ts';
import { languageOf } from '../../registry.ts';

export interface Outcome {
  readonly succeeded: boolean;
  /** What gcc said. */
  readonly said: string;
}

export const out = '../out';
export const headers = '../kit/include';
export const program = `${out}/program`;

/** Newer compilers default to standards in which old programs break. */
const usualStandards = { c: 'gnu17', cpp: 'gnu++17' };
/** Distributions differ in these, and a grade must not. */
const everywhere = ['-fno-pie', '-fno-stack-protector', '-U_FORTIFY_SOURCE', '-pthread'];
const plainMessages = [
  '-fdiagnostics-color=never',
  '-fno-diagnostics-show-caret',
  '-fmax-errors=20',
];
/**
 * kit/crash.c notes an index that is out of range, and lets the program go on as it would have.
 * With DWARF 5, addr2line takes a line of a header for one of the student's file.
 */
const forCrashes = ['-gdwarf-4', '-g1', '-fsanitize=bounds,integer-divide-by-zero'];
/** Those that point at a mistake. Some are found only while optimising. */
const warnings = [
  ...['uninitialized', 'maybe-uninitialized', 'format', 'return-type', 'parentheses', 'empty-body'],
  ...['misleading-indentation', 'array-bounds', 'address', 'unused-value', 'sequence-point'],
  ...[
    'bool-compare',
    'tautological-compare',
    'init-self',
    'no-unused-result',
    'no-format-security',
  ],
].map((name) => `-W${name}`);
/** From these versions on, gcc refuses old C, and g++ crashes where a function lacks its `return`. */
const leniencies = {
  c: [
    [0, '-fcommon'],
    [14, '-fpermissive'],
  ],
  cpp: [[13, '-fno-unreachable-traps']],
} as const;

export class Gcc {
  /** As `g++` does by itself. A header without `extern "C"` needs it. */
  takesCForCpp = false;

  constructor(
    private readonly request: BuildRequest,
    private readonly tools: string,
    private readonly version: number,
  ) {}

  get lacks(): string | undefined {
    const driver = this.driverOf(this.request.entry);
    return existsSync(`${this.tools}/${driver}`) ? undefined : driver;
  }

  /** `more` are flags that the exercise's own may override. */
  compile(path: string, object: string, more: readonly string[]): Outcome {
    return this.run(this.driverOf(path), [
      ...forCrashes,
      ...this.flagsFor(path, more),
      '-c',
      '-o',
      object,
    ]);
  }

  warn(path: string, more: readonly string[]): Outcome {
    const flags = [...this.flagsFor(path, more), '-O1', ...warnings, '-Wno-error'];
    return this.run(this.driverOf(path), [...flags, '-S', '-o', '/dev/null']);
  }

  archive(objects: readonly string[], name: string): Outcome {
    return this.run('ar', ['rcs', name, ...objects]);
  }

  /** Where two objects define a name, the earlier counts. */
  link(objects: readonly string[]): Outcome {
    const { entry, flags = [] } = this.request;
    const own = ['-no-pie', '-pthread', '-Wl,--allow-multiple-definition', '-static-libgcc'];
    const shared = isC(entry) ? own : own.slice(0, -1);
    return this.run(this.driverOf(entry), [
      ...shared,
      ...objects,
      '../kit/kit.o',
      ...flags,
      '-lm',
      '-o',
      program,
    ]);
  }

  private flagsFor(path: string, more: readonly string[]): string[] {
    const { entry, standard, flags = [] } = this.request;
    const language = this.isC(path) ? 'c' : 'cpp';
    const lenient = leniencies[language].flatMap(([from, flag]) =>
      this.version < from ? [] : flag,
    );
    const authors =
      this.isC(path) === isC(entry) ? [...(standard ? [`-std=${standard}`] : []), ...flags] : [];
    return [
      ...[...everywhere, ...plainMessages, ...lenient, `-std=${usualStandards[language]}`],
      ...[
        '-iquote',
        `./${folderOf(entry)}`,
        '-idirafter',
        `./${folderOf(entry)}`,
        '-idirafter',
        headers,
      ],
      `-fdebug-prefix-map=${process.cwd()}=.`,
      ...more,
      ...authors,
      // By its ending alone, gcc would take Main.C for C++, and MAIN.CPP for an object.
      ...['-x', this.isC(path) ? 'c' : 'c++', `./${path}`],
    ];
  }

  private isC(path: string): boolean {
    return isC(path) && !this.takesCForCpp;
  }

  private driverOf(path: string): string {
    return this.isC(path) ? 'gcc' : 'g++';
  }

  private run(tool: string, args: readonly string[]): Outcome {
    const { status, stderr, error } = spawnSync(tool, args, {
      env: { ...process.env, LC_ALL: 'C', TMPDIR: out, PATH: `${this.tools}:${process.env.PATH}` },
      stdio: ['ignore', 'ignore', 'pipe'],
      encoding: 'utf8',
      maxBuffer: 1 << 26,
    });
    if (error && !stderr) throw error;
    return { succeeded: status === 0, said: stderr };
  }
}

export function isC(path: string): boolean {
  return languageOf(path) === 'c';
}
