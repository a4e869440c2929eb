import { formatBytes, type Limits } from '../model/limits.ts';
import { asMessage, say, type Message } from '../model/message.ts';
import type { RaisedError, Stop } from '../model/observations.ts';
import type { StopReason } from '../model/results.ts';
import type { Ending } from '../sandbox/types.ts';

export function stopped(reason: StopReason, why: Message): Stop {
  return { reason, ...asMessage(why) };
}

export function stopAt(reason: Exclude<StopReason, 'timeout' | 'crash'>, limits: Limits): Stop {
  const limit = {
    memory: formatBytes(limits.memory),
    'output-limit': formatBytes(limits.output),
    'process-limit': limits.processes,
    'disk-limit': formatBytes(limits.disk),
  }[reason];
  return stopped(reason, say(`stop.${reason}`, { limit }));
}

/** The limit that an exception comes from, if any. */
export function limitBehind({ type, text }: RaisedError, limits: Limits): Stop | undefined {
  if (
    /^(OSError: \[Errno (27|28|122)\]|Error: (ENOSPC|EFBIG|EDQUOT))|Exception: .*(No space left on device|File too large)/.test(
      text,
    )
  ) {
    return stopAt('disk-limit', limits);
  }
  if (
    /^(BlockingIOError: \[Errno 11\]|RuntimeError: can't start new thread)|^Error: .*EAGAIN|^OutOfMemoryError: unable to create|^std::system_error: Resource temporarily/.test(
      text,
    )
  ) {
    return stopAt('process-limit', limits);
  }
  const noMemory = /^(RangeError: Array buffer allocation failed|OSError: \[Errno 12\])/;
  return type.endsWith('MemoryError') || noMemory.test(text) ? stopAt('memory', limits) : undefined;
}

/** Why a harness ended in the middle of a request. */
export function stopBehind({ code, signal, errorOutput }: Ending, limits: Limits): Stop {
  if (
    /out of memory|insufficient memory|MemoryError|bad_alloc|Allocation failed|invalid (array|table) (length|size)|invalid size error/i.test(
      errorOutput,
    )
  ) {
    return stopAt('memory', limits);
  }
  if (signal === 'SIGXFSZ') return stopAt('disk-limit', limits);
  if (signal === 'SIGXCPU') return stopped('timeout', say('stop.all-time'));
  return stopped(
    'crash',
    signal ? say('stop.signal', { signal }) : say('stop.exit', { status: code ?? '?' }),
  );
}
