import { execFileSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { needProgram } from '../support/programs.ts';
import { bubblewraps, isolating, none, openFolder, rootBubblewrap } from './setups.ts';
import { useDriver, user } from './setups.ts';

const { run } = useDriver();
const cat = (...paths: string[]) => ({
  command: '/bin/cat',
  args: paths,
});

test('without a sandbox, the files of these tests can be read', async (context) => {
  const path = openFolder({ answer: '42' });
  const { output } = await run(context, none, { ...cat(`${path}/answer`), secrets: [path] });
  expect(output).toBe('42');
});

describe.for(isolating)('$title', (setup) => {
  test('hides secrets and the home folder', async (context) => {
    const path = openFolder({ 'exercise/answer': 'a', 'file.py': 'b', 'home/grades': 'c' });
    symlinkSync(`${path}/exercise`, `${path}/link`);
    const { output, errorOutput } = await run(context, setup, {
      ...cat(`${path}/exercise/answer`, `${path}/file.py`, `${path}/home/grades`),
      secrets: [`${path}/link`, `${path}/file.py`, `${path}/missing`],
      graderEnv: { HOME: `${path}/home` },
    });
    expect(output).toBe('');
    expect(errorOutput.match(/^\/bin\/cat: /gm)).toHaveLength(3);
  });

  test("hides secrets inside the interpreter's prefix, inside the home folder", async (context) => {
    const files = {
      'nvm/v20/lib/module': 'module',
      'nvm/v20/lib/redink/reference/answer': 'answer',
      'nvm/v20/solution.py': 'solution',
      'nvm/neighbour': 'neighbour',
      grades: 'grades',
    };
    const home = openFolder(files);
    const prefix = `${home}/nvm/v20`;
    const { output } = await run(context, setup, {
      command: '/bin/sh',
      args: [
        '-c',
        'cd -P "$0"; cat lib/module lib/*/*/answer *.py ../neighbour ../../grades',
        prefix,
      ],
      readable: [prefix],
      secrets: [`${prefix}/lib/redink/reference`, `${prefix}/solution.py`],
      graderEnv: { HOME: home },
    });
    expect(output).toBe('module');
  });

  test('shows only the interpreter where its prefix is the exercise', async (context) => {
    const path = openFolder({ 'lib/module': 'module', answer: 'answer' });
    const scenario = { readable: [path], secrets: [path] };
    const files = cat(`${path}/lib/module`, `${path}/answer`);
    expect((await run(context, setup, { ...files, ...scenario })).output).toBe('module');
  });

  test('reaches a command through links in hidden folders', async (context) => {
    const home = openFolder({ 'real/bin/tool': '#!/bin/sh\necho ran' });
    chmodSync(`${home}/real/bin/tool`, 0o755);
    symlinkSync('real', `${home}/current`);
    symlinkSync(`${home}/current/bin/tool`, `${home}/tool`);
    const scenario = { command: `${home}/tool`, readable: [`${home}/current`], secrets: [home] };
    expect((await run(context, setup, scenario)).output).toBe('ran\n');
  });

  test("keeps the interpreter's files as they are", async (context) => {
    const path = openFolder({ 'lib/module': 'module' });
    if (setup.mode === 'bubblewrap') chmodSync(`${path}/lib`, 0o777);
    const sh = `cat ${path}/lib/module; touch ${path}/lib/new`;
    expect((await run(context, setup, { sh, readable: [path] })).output).toBe('module');
    expect(readdirSync(`${path}/lib`)).toEqual(['module']);
  });

  test('gives no privileges, nor a way to gain them', async (context) => {
    const { output } = await run(context, setup, cat('/proc/self/status'));
    expect(output).toMatch(/^Uid:(\t[1-9]\d*){4}$/m);
    expect(output).toMatch(/^CapPrm:\t0+$/m);
    expect(output).toMatch(/^NoNewPrivs:\t1$/m);
  });
});

describe.for([rootBubblewrap, user])('$title', (setup) => {
  test('runs a virtual environment that lies in the exercise', async (context) => {
    const python = needProgram(context, 'python3');
    const exercise = openFolder({ answer: 'answer' });
    const venv = `${exercise}/.venv`;
    mkdirSync(venv, 0o700);
    execFileSync(python, ['-m', 'venv', '--without-pip', venv]);
    const about = 'import sys, site; print(sys.base_prefix); print(site.getsitepackages()[0])';
    const [base, packages] = execFileSync(`${venv}/bin/python`, ['-c', about])
      .toString()
      .split('\n');
    execFileSync('/bin/sh', ['-c', 'echo "value = 5" > "$0/extra.py"', packages!]);
    const code = `import extra, math, os, subprocess, sys
print(extra.value, os.access('${exercise}/answer', os.R_OK), flush=True)
subprocess.run([sys.executable, '-S', '-c', 'print("child")'])`;
    const outcome = await run(context, setup, {
      command: `${venv}/bin/python`,
      args: ['-S', '-s', '-c', code],
      env: { PYTHONPATH: packages! },
      readable: [base!, venv],
      secrets: [exercise],
    });
    expect(outcome).toMatchObject({ output: '5 False\nchild\n', errorOutput: '' });
  });
});

describe.for(bubblewraps)('$title', (setup) => {
  test('has no network', async (context) => {
    const server = createServer((socket) => socket.end());
    await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void server.close());
    const js = `net.connect(${(server.address() as AddressInfo).port}, '127.0.0.1')
      .on('connect', () => console.log('connected')).on('error', (e) => console.log(e.code))`;
    expect((await run(context, none, { js })).output).toBe('connected\n');
    expect((await run(context, setup, { js })).output).toBe('ECONNREFUSED\n');
  });

  test('reaches a server of its own at localhost', async (context) => {
    const js = `const server = net.createServer((socket) => socket.end('own')).listen(8000, () =>
      net.connect(8000, 'localhost').on('data', (text) => (console.log(String(text)), server.close())))`;
    expect((await run(context, setup, { js })).output).toBe('own\n');
  });

  test('sees only its own processes', async (context) => {
    expect((await run(context, setup, { sh: 'cd /proc; echo [0-9]*' })).output).toBe('1 2\n');
  });

  test('sees no file that it was not given', async (context) => {
    const path = openFolder({ notes: 'notes' });
    expect((await run(context, setup, cat(`${path}/notes`))).output).toBe('');
  });

  test("hides a secret among the system's folders", async (context) => {
    const sh = 'ls -A /usr/share; touch /usr/share/new || echo closed';
    expect((await run(context, setup, { sh, secrets: ['/usr/share'] })).output).toBe('closed\n');
  });

  test('writes only in folders of its own', async (context) => {
    const name = `redink-test-${process.pid}`;
    const sh = `for d in / /dev /etc /tmp /dev/shm; do touch $d/${name} && echo $d; done`;
    expect((await run(context, setup, { sh })).output).toBe('/tmp\n/dev/shm\n');
    expect([`/tmp/${name}`, `/dev/shm/${name}`].filter(existsSync)).toEqual([]);
  });

  test('refuses the calls that would get around the limits', async (context) => {
    const sh = 'unshare --user true || echo no namespace; ipcmk -M 4096 || echo no segment';
    const { output, errorOutput } = await run(context, setup, { sh });
    expect(output).toBe('no namespace\nno segment\n');
    expect(errorOutput.match(/not implemented/g)).toHaveLength(2);
  });
});
