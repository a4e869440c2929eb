// The words and the mistakes of Java.
import type { Diagnosis, Evidence, Idiom } from '../../feedback/evidence.ts';
import { say } from '../../model/message.ts';

export const javaIdiom: Idiom = {
  self: 'this',
  nothing: 'null',
  constants: { true: ['true'], false: ['false'], null: ['none', 'null', 'nil'] },
  raise: 'throw',
  raised: 'thrown',
  mainGuard: 'main',
  crash,
  parameters,
  defaultText,
};

function crash({ error, expectedError }: Evidence): Diagnosis | undefined {
  const line = error?.trace.at(-1)?.code;
  if (!error || line === undefined || error.type === expectedError?.type) return undefined;
  const { type, message } = error;
  // What the student throws says nothing of what the JVM would mean by it.
  if (line.includes(`new ${type}`) || error.lacksInput) return undefined;
  if (type.endsWith('IndexOutOfBoundsException'))
    return { id: 'index-out-of-range', explanation: outOfRange(type, message) };
  switch (type) {
    case 'NullPointerException': {
      const [, result, code] =
        /because (the return value of )?"([^"<]*)" is null/.exec(message) ?? [];
      const explanation =
        code && !result ? say('crash.null-value', { code }) : say('crash.any-null');
      return { id: 'null-pointer', explanation };
    }
    case 'ArithmeticException':
      return /by zero/.test(message)
        ? { id: 'division-by-zero', explanation: say('crash.division') }
        : undefined;
    case 'InputMismatchException':
      return { id: 'input-mismatch', explanation: say('crash.input') };
    case 'NumberFormatException':
      return {
        id: 'input-mismatch',
        explanation: say(/: ""$|^empty/.test(message) ? 'crash.empty-number' : 'crash.number'),
      };
    case 'ConcurrentModificationException':
      return { id: 'changed-in-loop', explanation: say('crash.changed-in-loop') };
    case 'IllegalStateException':
      return message === 'Scanner closed'
        ? { id: 'closed-input', explanation: say('crash.scanner-closed') }
        : undefined;
    case 'HeadlessException':
      return { id: 'needs-screen', explanation: say('crash.no-screen') };
    case 'StackOverflowError': {
      const name = error.trace.findLast(({ repeats }) => repeats)?.name;
      const explanation = name ? say('mistake.recursion-of', { name }) : say('mistake.recursion');
      return { id: 'endless-recursion', explanation };
    }
    default:
      return undefined;
  }
}

/** The harness offers `method Tile` where a method of that name would take the arguments. */
function parameters({ error }: Evidence): Diagnosis | undefined {
  const [, name] = /^([^(]+)\(/.exec(error?.missing ?? '') ?? [];
  if (!name) return undefined;
  const explanation = error?.available?.includes(`method ${name}`)
    ? say('mistake.typed-constructor', { name })
    : say('mistake.no-constructor', { name });
  return { id: 'missing-constructor', explanation };
}

function outOfRange(type: string, message: string): Diagnosis['explanation'] {
  const [, index, length] =
    /(?:^Index:?|index out of range:) (-?\d+)(?:.* length (\d+))?/.exec(message) ?? [];
  if (index === undefined) return say('crash.position');
  return length && type.startsWith('Array')
    ? say('crash.index', { index, length: Number(length) })
    : say('crash.any-index', { index });
}

function defaultText({ expected, actual, echoed, carried }: Evidence): Diagnosis | undefined {
  const id = 'missing-string-method';
  const [, name] = /^([A-Z]\w*)\(/.exec(expected) ?? [];
  const lacksRepr = carried && !/\brepr\s*\(/.test(carried.source);
  if (name && echoed !== undefined && lacksRepr && !echoed.startsWith(`${name}(`))
    return { id, explanation: say('mistake.no-repr', { name }) };
  if (expected.includes('@')) return undefined;
  if (/\[+([BCDFIJSZ]|L[\w.$]+;)@[\da-f]+\b/.test(actual))
    return { id: 'printed-array', explanation: say('mistake.array-text') };
  if (!/\b[A-Z][\w$]*@[\da-f]{4,8}\b/.test(actual)) return undefined;
  return { id, explanation: say('mistake.default-text', { method: 'toString' }) };
}
