// What another machine must install, to run Python.
import { say } from '../../model/message.ts';

const file = 'requirements.txt';

/** Well-known packages that are imported under another name than they are installed by. */
const packageOf = new Map([
  ['bs4', 'beautifulsoup4'],
  ['cv2', 'opencv-python-headless'],
  ['dateutil', 'python-dateutil'],
  ['PIL', 'pillow'],
  ['skimage', 'scikit-image'],
  ['sklearn', 'scikit-learn'],
  ['yaml', 'pyyaml'],
]);

export const pythonSetUp = {
  needs: say('guide.version', { name: 'Python', version: '3.9' }),
  script: `
command -v python3 >/dev/null || install python3
python3 -c 'import sys; sys.exit(sys.version_info < (3, 9))' ||
  fail 'redink needs Python 3.9 or later. Pick Ubuntu 22.04 or later as the base image.'
if [ -f ${file} ]; then
  python3 -c 'import ensurepip' 2>/dev/null || install python3-venv
  python3 -m venv "$tools/python"
  "$tools/python/bin/python" -m pip install -r ${file}
fi
`,
  programs: 'python/bin',
};

export const pip = {
  file,
  command: `pip install -r ${file}`,
  packageOf(module: string): string {
    const top = module.replace(/\..*/, '');
    return packageOf.get(top) ?? top;
  },
  githubSteps: `      - uses: actions/setup-python@v6
        with:
          python-version: '3.12'
      - run: python3 -m pip install -r ${file}
`,
  gitlabScript: `  before_script:
    - apt-get update && apt-get install --yes python3-venv
    - python3 -m venv /opt/python && . /opt/python/bin/activate
    - python3 -m pip install -r ${file}
`,
};
