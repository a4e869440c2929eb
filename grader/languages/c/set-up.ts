// What another machine must install, to run C and C++.
import { say } from '../../model/message.ts';

export const gccSetUp = {
  needs: say('guide.on-linux', { name: 'gcc' }),
  script: `
command -v g++ >/dev/null || install g++
`,
};

export function installAdvice(compiler: string): string {
  return `Install it with "sudo apt install ${compiler}", or "sudo dnf install ${compiler.replace('g++', 'gcc-c++')}".`;
}
