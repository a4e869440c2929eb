// The crashes of C and C++, as crash.ts names them.
import type { Diagnosis, Evidence, Idiom } from '../../feedback/evidence.ts';
import { say } from '../../model/message.ts';

export const cIdiom: Idiom = {
  self: 'this',
  nothing: 'void',
  constants: {},
  raise: 'throw',
  raised: 'thrown',
  mainGuard: 'main',
  crash,
};

/** A plain name after the format, where a number or a character is read. */
const scanfOfValue = /\bscanf(_s)?\s*\(\s*"[^"s[]*"[^&]*\)/;

function crash({ error }: Evidence): Diagnosis | undefined {
  const innermost = error?.trace.at(-1);
  const isInScanf =
    /^(NullPointer|BadAddress)$/.test(error?.type ?? '') &&
    scanfOfValue.test(innermost?.code ?? '');
  if (isInScanf) return { id: 'bad-address', explanation: say('crash.scanf') };
  if (error?.type === 'BadAddress')
    return { id: 'bad-address', explanation: say(innermost ? 'crash.address' : 'crash.lost') };
  if (!error || !innermost) return undefined;
  switch (error.type) {
    case 'NullPointer':
      // An empty vector holds one, of which the student knows nothing.
      if (!/\.c$/i.test(innermost.file) && !/\*|->/.test(innermost.code ?? ''))
        return { id: 'bad-address', explanation: say('crash.address') };
      return { id: 'null-pointer', explanation: say('crash.null') };
    case 'DivisionByZero':
      return { id: 'division-by-zero', explanation: say('crash.division') };
    case 'DamagedHeap':
      return { id: 'bad-address', explanation: say('crash.heap') };
    case 'IndexOutOfRange':
    case 'std::out_of_range':
      return { id: 'index-out-of-range', explanation: outOfRange(error.message) };
    case 'StackOverflow':
      return error.trace.some(({ repeats }) => repeats) || error.trace.length > 6
        ? { id: 'endless-recursion', explanation: say('mistake.recursion') }
        : { id: 'stack-overflow', explanation: say('crash.stack') };
    default:
      return undefined;
  }
}

function outOfRange(message: string): Diagnosis['explanation'] {
  const [, index, length] = /^index (-?\d+)(?:.* of (\d+))?/.exec(message) ?? [];
  if (index === undefined) return say('crash.position');
  return length
    ? say('crash.index', { index, length: Number(length) })
    : say('crash.any-index', { index });
}
