// Runs Node with Windows' own pipes for its streams, since it cannot use those that Wine hands it.
const { spawn } = require('node:child_process');
const { writeSync } = require('node:fs');

const child = spawn(process.execPath, process.argv.slice(2), { stdio: ['ignore', 'pipe', 'pipe'] });
child.stdout.on('data', (data) => writeSync(1, data));
child.stderr.on('data', (data) => writeSync(2, data));
child.on('close', (code) => process.exit(code));
