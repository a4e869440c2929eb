// A seccomp filter for the few calls that would get around the limits: they make memory that
// belongs to no process, or a user namespace, in which a job could mount a tmpfs of any size.

/** The kernel's number for each architecture, and for the calls on it. */
const architectures: Partial<Record<NodeJS.Architecture, Architecture>> = {
  x64: { id: 0xc000003e, clone: 56, unshare: 272, memfdCreate: 319, shmget: 29, msgget: 68 },
  arm64: { id: 0xc00000b7, clone: 220, unshare: 97, memfdCreate: 279, shmget: 194, msgget: 186 },
};
type Architecture = Record<
  'id' | 'clone' | 'unshare' | 'memfdCreate' | 'shmget' | 'msgget',
  number
>;
const everywhere = { ioUringSetup: 425, clone3: 435, memfdSecret: 447 };

const [load, ifEqual, ifAtLeast, ifBitSet, answer] = [0x20, 0x15, 0x35, 0x45, 0x06];
const offsets = { call: 0, architecture: 4, firstArgument: 16 };
const allow = 0x7fff0000;
/** ENOSYS, on which the C library falls back from clone3, whose flags no filter can see. */
const noSuchCall = 0x00050000 + 38;
const newUserNamespace = 0x10000000;
const firstX32Call = 0x40000000;

/** A jump names where it leads; without a name it leads to the next instruction. */
type Instruction = readonly [code: number, operand: number, ifSo?: Verdict, ifNot?: Verdict];
type Verdict = 'allow' | 'refuse';

export const cloneCall = architectures[process.arch]?.clone;

/** The filter as bubblewrap's --seccomp reads it, where the architecture is known. */
export function systemCallFilter(): Buffer | undefined {
  const known = architectures[process.arch];
  if (!known) return undefined;
  const { id, clone, ...refused } = known;
  return assemble([
    [load, offsets.architecture],
    [ifEqual, id, undefined, 'refuse'],
    [load, offsets.call],
    [ifAtLeast, firstX32Call, 'refuse'],
    ...Object.values({ ...refused, ...everywhere }).map((n) => [ifEqual, n, 'refuse'] as const),
    [ifEqual, clone, undefined, 'allow'],
    [load, offsets.firstArgument],
    [ifBitSet, newUserNamespace, 'refuse', 'allow'],
  ]);
}

function assemble(tests: readonly Instruction[]): Buffer {
  const program: Instruction[] = [...tests, [answer, allow], [answer, noSuchCall]];
  const places = { allow: tests.length, refuse: tests.length + 1 };
  const bytes = Buffer.alloc(program.length * 8);
  program.forEach(([code, operand, ifSo, ifNot], i) => {
    bytes.writeUInt16LE(code, i * 8);
    bytes.writeUInt8(ifSo ? places[ifSo] - i - 1 : 0, i * 8 + 2);
    bytes.writeUInt8(ifNot ? places[ifNot] - i - 1 : 0, i * 8 + 3);
    bytes.writeUInt32LE(operand, i * 8 + 4);
  });
  return bytes;
}
