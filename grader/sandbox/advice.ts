import { packageRoot } from '../system/installation.ts';
import { shellWord } from '../text/shell.ts';
import { denoInstallCommand, findDeno } from './deno/binary.ts';

/** How to get a sandbox on this system, with commands to paste. */
export function isolationAdvice(platform: NodeJS.Platform = process.platform): string {
  const ways = [
    platform === 'linux' && [
      'install bubblewrap:',
      'sudo apt install bubblewrap    (Fedora: sudo dnf install bubblewrap)',
    ],
    !findDeno() && ['add Deno, which needs no administrator:', denoInstallCommand()],
  ];
  return [...ways.filter((way) => way !== false), dockerWay(platform)]
    .map((way, index) => (index === 0 ? 'To get a sandbox, ' : 'Or ') + way.join('\n  '))
    .join('\n');
}

/** For an exercise that the deno sandbox cannot run. */
export function dockerAdvice(): string {
  return `For an exercise that needs packages or threads, ${dockerWay(process.platform).join('\n  ')}`;
}

function dockerWay(platform: NodeJS.Platform): string[] {
  const shell = platform === 'win32' ? ', in PowerShell' : '';
  return [
    `use Docker, from the folder that holds the exercise and the submissions${shell}:`,
    `docker build -t redink ${shellWord(packageRoot, platform)}`,
    'docker run --rm --init --network none -v "${PWD}:/private/course" redink ' +
      'grade EXERCISE SUBMISSIONS --out results',
  ];
}
