// The two scripts that Gradescope runs: one when it builds the image, one for each submission.
import type { SetUp } from '../../languages/set-up.ts';
import { shellWord } from '../../text/shell.ts';

export interface Autograder {
  /** The exercise's file, from the root of the zip. */
  readonly exercise: string;
  /** More flags for `check`, each with a space after it. */
  readonly flags: string;
  readonly seed: number;
  /** The limit for a submission, in megabytes. */
  readonly memory: number;
  /** Of the families that submissions, references and judges are in. */
  readonly setUps: readonly SetUp[];
}

const noResults = JSON.stringify({
  output:
    'The autograder did not finish, so this is not a grade. Please tell your instructor, who can see why in its output.',
  output_format: 'text',
  stdout_visibility: 'hidden',
});

export function setupScript({ exercise, flags, setUps }: Autograder): string {
  return `#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"
tools="$(dirname "$PWD")/tools"
export PATH="$tools/node/bin:$PATH"
umask 022

fail() { echo "$1" >&2; exit 1; }
install() {
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "$@"
}

# Ubuntu's own nodejs is too old, so this takes the official build.
recent='var v = process.versions.node.split("."); process.exit(v[0] * 1000 + +v[1] < 20019 ? 1 : 0)'
if ! node -e "$recent" 2>/dev/null; then
  command -v curl >/dev/null || install curl ca-certificates
  case "$(uname -m)" in
    x86_64) processor=x64 ;;
    aarch64) processor=arm64 ;;
    *) fail "There is no build of Node for $(uname -m)." ;;
  esac
  release="\${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/latest-v22.x"
  mkdir -p "$tools/node"
  (
    cd "$tools"
    curl -fsSL --retry 3 "$release/SHASUMS256.txt" | grep -- "-linux-$processor.tar.gz$" >node.sha256
    read -r _ archive <node.sha256
    curl -fsSL --retry 3 -o "$archive" "$release/$archive"
    sha256sum --check node.sha256
    tar -xzf "$archive" -C node --strip-components=1 --no-same-owner
    rm "$archive" node.sha256
  )
  hash -r
fi
command -v setpriv >/dev/null || install util-linux
${setUps.map(({ script }) => script).join('')}
# An empty hand-in gives status 1. Anything else should stop the build, not the first student.
empty="$(mktemp -d)"
status=0
node redink check ${shellWord(exercise)} "$empty" ${flags}--sandbox none >/dev/null || status=$?
rmdir "$empty"
[ "$status" = 1 ] || fail 'redink cannot load the exercise.'
`;
}

export function runScript({ exercise, flags, seed, memory, setUps }: Autograder): string {
  const folders = [...setUps.flatMap(({ programs }) => programs ?? []), 'node/bin'];
  return `#!/usr/bin/env bash
set -u
# Gradescope runs a copy of this script that lies beside source/.
cd "$(dirname "$0")" || exit 1
[ -d source ] || cd ..
export PATH="${folders.map((folder) => `$PWD/tools/${folder}:`).join('')}$PATH"

# This stands if anything below breaks. It has no score, so it is never taken for a zero.
mkdir -p results
echo ${shellWord(noResults)} >results/results.json
chmod go-rwx source results

# As root, a submission never runs without a sandbox, where it could read the references.
sandboxes=auto
if [ "$(id -u)" = 0 ]; then
  sandboxes=user
  if command -v bwrap >/dev/null; then sandboxes='bubblewrap user'; fi
fi

for sandbox in $sandboxes; do
  node source/redink check ${shellWord(`source/${exercise}`)} submission \\
    ${flags}--seed ${seed} --memory ${memory} --sandbox "$sandbox" --format gradescope >results/draft.json
  if node -e 'JSON.parse(fs.readFileSync(0, "utf8"))' <results/draft.json 2>/dev/null; then
    mv results/draft.json results/results.json
    break
  fi
done
rm -f results/draft.json
`;
}
