// Finds a JDK by its files, since starting one takes long.
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import which from 'which';
import { MissingCompiler } from '../missing-compiler.ts';
import { outputOf } from '../start-up.ts';
import { installAdvice, oldestJdk } from './set-up.ts';

export interface Jdk {
  readonly version: string;
  readonly java: string;
  readonly javac: string;
  /** What a sandbox must show of it. */
  readonly readable: readonly string[];
}

const suffix = process.platform === 'win32' ? '.exe' : '';

/** That of JAVA_HOME, or else the first on the PATH, that is recent enough. */
export async function findJdk(): Promise<Jdk> {
  let old: Jdk | undefined;
  for await (const home of homes()) {
    const jdk = home ? jdkAt(home) : undefined;
    if (jdk && parseInt(jdk.version) >= oldestJdk) return jdk;
    old ??= jdk;
  }
  const found = old ? `and ${old.javac} is version ${old.version}` : 'and none was found';
  throw new MissingCompiler(
    `Java needs a JDK of version ${oldestJdk} or later, ${found}. ${installAdvice}`,
  );
}

async function* homes(): AsyncGenerator<string | undefined> {
  yield process.env.JAVA_HOME;
  const compilers = (await which('javac', { all: true, nothrow: true })) ?? [];
  for (const each of compilers) yield dirname(dirname(realpathSync(each)));
  const said = (command: string, ...args: string[]): Promise<string> =>
    outputOf(command, args, '').catch(() => '');
  // Apple's javac only leads to another, and opens a window where there is none.
  if (process.platform === 'darwin') yield (await said('/usr/libexec/java_home')).trim();
  // Only a version manager's javac, or that of Oracle's installer, must be asked.
  for (const each of compilers.filter((path) => path !== '/usr/bin/javac')) {
    const loaded = await said(each, '-J-Xlog:library=info', '-version');
    yield /(?:[A-Z]:\\|\/)[^\n]*?(?=[\\/](?:lib|bin)[\\/](?:lib)?(?:java|jimage|nio)\.)/.exec(
      loaded,
    )?.[0];
  }
}

function jdkAt(folder: string): Jdk | undefined {
  const needed = ['release', `bin/java${suffix}`, `bin/javac${suffix}`];
  if (!needed.every((path) => existsSync(join(folder, path)))) return undefined;
  const home = realpathSync(folder);
  const [release = '', java = '', javac = ''] = needed.map((path) => join(home, path));
  const [, version = ''] = /^JAVA_VERSION="([\d._]+)/m.exec(readFileSync(release, 'utf8')) ?? [];
  return { version, java, javac, readable: [home, ...partsOutside(home)] };
}

/** A distribution links the settings into /etc, and conda keeps libraries above the home. */
function partsOutside(home: string): string[] {
  const security = join(home, 'conf/security/java.security');
  const settings = existsSync(security) ? /^\/etc\/[^/]+/.exec(realpathSync(security)) : null;
  const libraries = home.endsWith('/lib/jvm') ? [dirname(home)] : [];
  return [...(settings ? [settings[0], '/etc/crypto-policies'] : []), ...libraries].filter(
    existsSync,
  );
}
