// What happened to a run. Each completes a sentence such as "This step …".

export const events = {
  'stop.processor-time': 'used more than {seconds} s of processor time',
  'stop.endless': 'never ends',
  'stop.wall-time': 'ran for more than {seconds} s',
  'stop.waiting': 'waited for more than {seconds} s',
  'stop.share-of-time':
    'was still running when this check had used its share of the {seconds} s for a submission',
  'stop.all-time': 'ran out of processor time',
  'stop.filling-memory': 'was still filling memory after {seconds} s',
  'stop.memory': 'needed more than {limit} of memory',
  'stop.output-limit': 'printed too much (the limit for a step is {limit})',
  'stop.process-limit': 'tried to have more than {limit} processes and threads at once',
  'stop.disk-limit': 'wrote more than {limit} to disk',
  'stop.signal': 'crashed (signal {signal})',
  'stop.exit': 'ended the whole process (exit status {status})',
  'stop.channel': "disturbed the grader's own channel",
  'stop.stopped': 'was stopped',
  'event.failed': 'failed',
  'event.raised': 'raised {error}',
  'event.raises': 'raises {error}',
  'event.prints': 'prints something',
  'event.waits': 'waits for input',
  'event.floods': 'prints without end',
  'event.exits': 'exits the program with status {status}',
} as const;
