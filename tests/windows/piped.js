// Runs Node with Windows' own pipes for its streams, since it cannot use those that Wine hands it.
import { spawn } from 'node:child_process';
import { writeSync } from 'node:fs';

// Node looks at this whenever a pipe closes, and opening it would fail.
Object.defineProperty(process, 'stderr', { value: undefined });

const child = spawn(process.execPath, process.argv.slice(2), { stdio: ['ignore', 'pipe', 'pipe'] });
child.stdout.on('data', (data) => writeSync(1, data));
child.stderr.on('data', (data) => writeSync(2, data));
child.on('close', (code) => process.exit(code));
