// What only copies of one interpreter could get wrong. The other tests here run on copies too.
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createGrader, loadExercise } from 'redink';
import { exerciseWith, verdict } from '../examples/support.ts';
import { needProgram } from '../support/programs.ts';

const source = (text: string) => ({ files: [{ path: 'a.py', bytes: Buffer.from(text) }] });

async function graderFor(examples: string) {
  const exercise = await loadExercise(exerciseWith({ kind: 'transcript', examples }));
  const grader = await createGrader(exercise, { sandbox: 'bubblewrap' });
  onTestFinished(() => grader.close());
  return grader;
}

function descendants(pid: number | string): string[] {
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
  );
  return children.flatMap((child) => [child, ...descendants(child)]);
}

const pythons = () =>
  descendants(process.pid).filter((pid) => readlinkSync(`/proc/${pid}/exe`).includes('python'));

test('two students at once share no file, port, process or descriptor', async (context) => {
  needProgram(context, 'bwrap');
  const grader = await graderFor(">>> f()\n([], ['1', '2'], [])");
  const code = `import os, socket, stat, threading
def f():
    found = [at for at in ('/tmp/left', '/dev/shm/left', 'left') if os.path.exists(at)]
    for at in ('/tmp/left', '/dev/shm/left', 'left'): open(at, 'w').close()
    pipes = {os.fstat(int(at)).st_ino for at in os.listdir('/proc/self/fd') if is_pipe(int(at))}
    with socket.create_server(('127.0.0.1', 8000)), socket.create_connection(('127.0.0.1', 8000)):
        threading.Event().wait(0.3)
    return found, sorted(filter(str.isdigit, os.listdir('/proc'))), list(pipes)[3:]
def is_pipe(descriptor):
    try: return stat.S_ISFIFO(os.fstat(descriptor).st_mode)
    except OSError: return False`;
  const both = await Promise.all([1, 2].map(() => grader.check(source(code))));
  const later = await grader.check(source(code));
  expect([...both, later].map(verdict)).toEqual(['passed', 'passed', 'passed']);
});

test("a module that the template needed does not hide a student's own", async (context) => {
  needProgram(context, 'bwrap');
  const grader = await graderFor('>>> f()\n1');
  const files = [
    ...source('import struct\ndef f(): return struct.mine').files,
    { path: 'struct.py', bytes: Buffer.from('mine = 1') },
  ];
  expect(verdict(await grader.check({ files, entry: 'a.py' }))).toBe('passed');
});

test('a template that is killed costs no points, and is started again', async (context) => {
  needProgram(context, 'bwrap');
  const grader = await graderFor('>>> f()\n1');
  const running = grader.check(source('import threading\ndef f(): threading.Event().wait(5)'));
  // The template, and the job with its first process.
  await vi.waitUntil(() => pythons().length === 3, 30_000);
  const [template, , job] = pythons();
  await vi.waitUntil(() => readFileSync(`/proc/${job}/wchan`, 'utf8').includes('futex'), 30_000);
  process.kill(Number(template), 'SIGKILL');
  expect((await running).status).toBe('error');
  expect(verdict(await grader.check(source('def f(): return 1')))).toBe('passed');
});
