// A small grader, so that tests can run the sandbox as another user, and kill it.
import { openSandbox } from '../../grader/sandbox/open.ts';
import type { Usage } from '../../grader/sandbox/types.ts';
import type { Outcome, Scenario } from './setups.ts';

const scenario = JSON.parse(process.argv[2]!) as Scenario;
const sandbox = await openSandbox(scenario.mode!, { secrets: scenario.secrets ?? [] });
const chunks: Uint8Array[] = [];
const output = () => Buffer.concat(chunks).toString();
const job = await sandbox.start({
  command: scenario.command!,
  args: scenario.args ?? [],
  templateArgs: scenario.templateArgs,
  env: scenario.env ?? {},
  readable: scenario.readable ?? [],
  channel: scenario.channel ?? 'stdio',
  limits: {
    memoryBytes: 256 << 20,
    processes: 32,
    diskBytes: 4 << 20,
    cpuSeconds: 30,
    ...scenario.limits,
  },
  onData: (chunk) => chunks.push(chunk),
});
if (scenario.input) job.send(scenario.input);

let usage: Usage | undefined;
const reached = {
  ready: () => output().includes('ready'),
  idle: () => reached.ready() && !usage?.busy,
  exceeded: () => reached.ready() && usage?.exceeded,
  'half a second of CPU': () => usage!.cpuSeconds >= 0.5,
};
const poll = setInterval(() => {
  usage = job.usage();
  if (!scenario.until || !reached[scenario.until]()) return;
  clearInterval(poll);
  if (scenario.andThen === 'wait') console.log('waiting');
  else void (scenario.andThen === 'close' ? sandbox.close() : job.stop());
}, 25).unref();
const patience = setTimeout(() => void job.stop(), 60_000).unref();

const ending = await job.ended;
clearTimeout(patience);
const outcome: Outcome = { ...ending, output: output(), usage, name: sandbox.name };
console.log(JSON.stringify(outcome));
if (scenario.andThen !== 'forget') await sandbox.close();
