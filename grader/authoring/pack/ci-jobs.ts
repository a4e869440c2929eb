// The jobs that check a student's repository. They expect the pack at its root.
import { familiesOf } from '../../languages/families.ts';
import { installer, setUps } from '../../languages/set-up.ts';
import type { Exercise } from '../../model/exercise.ts';
import type { PackFiles } from './pack-files.ts';

export function ciJobs(packed: Pick<Exercise, 'languages'>, hasRequirements: boolean): PackFiles {
  const packages = familiesOf(packed).flatMap(({ id }) => setUps[id]?.inGitLab ?? []);
  return new Map([
    ['.github/workflows/redink.yml', githubWorkflow(hasRequirements)],
    ['.gitlab-ci.yml', gitlabJob(hasRequirements, packages)],
  ]);
}

function githubWorkflow(hasRequirements: boolean): string {
  const install = installer.githubSteps;
  return `name: redink

on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          package-manager-cache: false
${hasRequirements ? install : ''}      - name: Check the work
        run: node redink check --format github
`;
}

function gitlabJob(hasRequirements: boolean, packages: readonly string[]): string {
  const install = installer.gitlabScript;
  const compilers = `    - apt-get update && apt-get install --yes --no-install-recommends ${packages.join(' ')}\n`;
  return `redink:
  # This image has Python and gcc too.
  image: node:22-bookworm
  timeout: 15 minutes
${hasRequirements ? install : ''}  script:
${packages.length > 0 ? compilers : ''}    # The first run is for GitLab's test report, the second for the log and the verdict.
    - node redink check --format junit > redink/report.xml || true
    - node redink check
  artifacts:
    when: always
    reports:
      junit: redink/report.xml
`;
}
