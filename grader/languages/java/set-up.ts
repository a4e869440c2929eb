// What another machine must install, to run Java.
import { say } from '../../model/message.ts';

export const oldestJdk = 17;

export const jdkSetUp = {
  needs: say('guide.version', { name: 'JDK', version: oldestJdk }),
  script: `
javac -version 2>&1 | grep -Eq '^javac (1[7-9]|[2-9][0-9])' ||
  install openjdk-21-jdk-headless || install openjdk-17-jdk-headless
`,
  inGitLab: 'default-jdk-headless',
};

export const installAdvice =
  'Install one with "sudo apt install default-jdk-headless", or from https://adoptium.net/.';
