import { availableParallelism } from 'node:os';
import { megabyte, type Limits } from '../../model/limits.ts';
import type { Start, Toolchain } from '../toolchain.ts';
import { harnessJar } from './harness-jar.ts';
import { findJdk } from './jdk.ts';

const flags = [
  // Short runs do not pay for the second compiler, or for a collector with threads of its own.
  ...['-XX:+UseSerialGC', '-XX:TieredStopAtLevel=1', '-XX:CICompilerCount=1', '-XX:-UsePerfData'],
  // The first heap would follow the machine's memory, and count against the limit.
  ...['-Xms8m', '-XX:ReservedCodeCacheSize=48m', '-XX:ActiveProcessorCount=2'],
  // Standard output is the channel.
  ...['-Xlog:disable', '-XX:+DisplayVMOutputToStderr'],
  ...['-Dfile.encoding=UTF-8', '-Duser.language=en', '-Duser.country=US', '-Duser.timezone=UTC'],
  ...['-Dline.separator=\n', '-Djava.awt.headless=true'],
  // Else a method that is often called by reflection gets code made for it. One flag for each JDK.
  '-Dsun.reflect.inflationThreshold=2147483647',
  '-Djdk.reflect.useNativeAccessorOnly=true',
];

export const jdkToolchain: Toolchain = {
  name: 'Java',
  trialProgram: () =>
    'class Trial { public static void main(String[] args) { System.out.println(6 * 7); } }\n',
  async find() {
    const jdk = await findJdk();
    const jarOf = harnessJar(jdk);

    async function startOf(main: string, { memory }: Limits): Promise<Start> {
      const jar = await jarOf();
      const heap = `-Xmx${Math.max(8, Math.floor((0.8 * memory) / megabyte))}m`;
      return {
        command: jdk.java,
        args: [...flags, heap, '-cp', jar, main],
        readable: [...jdk.readable, jar],
        ownMemory: 128 * megabyte,
        ...{ env: {}, channel: 'stdio', threads: 16, harness: new Uint8Array() },
      };
    }
    return {
      ...{ version: jdk.version, executable: jdk.java, packages: '' },
      start: (limits) => startOf('redink.run.Harness', limits),
      compiler: (limits) => startOf('redink.compiler.Compiler', limits),
      // One keeps up with several runs, and each takes a second to warm up.
      mostCompilers: Math.ceil(availableParallelism() / 4),
    };
  },
};
