import { say } from '../../model/message.ts';
import type { Diagnosis, Evidence } from '../evidence.ts';

export function endlessRecursion({ error, expectedError }: Evidence): Diagnosis | undefined {
  if (!error || error.type === expectedError?.type) return undefined;
  if (!/^(?:maximum recursion depth|Maximum call stack size) exceeded/.test(error.message)) {
    return undefined;
  }
  const name = error.trace.findLast(({ repeats }) => repeats)?.name;
  const explanation = name ? say('mistake.recursion-of', { name }) : say('mistake.recursion');
  return { id: 'endless-recursion', explanation };
}

export function asksForMore({ error, expectedError }: Evidence): Diagnosis | undefined {
  const isAtEnd = error?.type === 'EOFError' && error.message === 'EOF when reading a line';
  if (!(isAtEnd || error?.lacksInput) || expectedError) return undefined;
  return { id: 'asks-for-more-input', explanation: say('mistake.more-input') };
}

const windowsModule =
  /^(msvcrt|winsound|_?winreg|msilib|_winapi|_overlapped|nt|pywintypes|pythoncom|wmi|win32[a-z]+)$/;
const windowsMember =
  /^(ctypes\.(windll|oledll|WinDLL|OleDLL|WINFUNCTYPE|WinError|GetLastError|HRESULT)|os\.(startfile|add_dll_directory)|sys\.getwindowsversion|subprocess\.(STARTUPINFO|CREATE_[A-Z_]+))$/;

export function windowsOnly({ error }: Evidence): Diagnosis | undefined {
  if (!error || !/^(ModuleNotFound|Import|Attribute)Error$/.test(error.type)) return undefined;
  const { message } = error;
  const module = /^No module named '(\w+)/.exec(message)?.[1] ?? '';
  const { owner, member } =
    (
      /^module '(?<owner>\w+)' has no attribute '(?<member>\w+)'/.exec(message) ??
      /^cannot import name '(?<member>\w+)' from '(?<owner>\w+)'/.exec(message)
    )?.groups ?? {};
  const name = (windowsModule.exec(module) ?? windowsMember.exec(`${owner}.${member}`))?.[0];
  if (!name) return undefined;
  return { id: 'windows-only', explanation: say('mistake.windows-only', { name }) };
}

export function errorNotRaised(evidence: Evidence): Diagnosis | undefined {
  const {
    expectedError,
    printed,
    echoed,
    idiom: { raise, raised },
  } = evidence;
  if (!expectedError) return undefined;
  const { type, message } = expectedError;
  const mentions = (text = ''): boolean =>
    text.includes(type) || (message.length > 3 && text.includes(message));
  if (mentions(printed) || mentions(echoed)) {
    const did = mentions(printed) ? 'printed' : 'returned';
    return {
      id: `${did}-instead-of-raised`,
      explanation: say(`mistake.${did}-error`, { raise, raised }),
    };
  }
  return { id: 'no-error-raised', explanation: say('mistake.no-error', { raise, type }) };
}

export function wrongError(evidence: Evidence): Diagnosis | undefined {
  const { error, expectedError, idiom } = evidence;
  if (!error || !expectedError) return undefined;
  const type = bareType(expectedError.type);
  if (error.type === type) {
    if (error.message === expectedError.message) return undefined;
    const explanation = say(error.message === '' ? 'mistake.no-message' : 'mistake.error-message');
    return { id: 'wrong-error-message', explanation };
  }
  const particular = idiom.errorType?.(evidence);
  // Another type with another message is more likely a crash than a deliberate error.
  const isDeliberate = /^(?:raise|throw|assert)\b/.test(error.trace.at(-1)?.code?.trim() ?? '');
  if (particular || (!isDeliberate && error.message !== expectedError.message)) return particular;
  const explanation =
    error.type === ''
      ? say('mistake.untyped-error', { type })
      : say('mistake.error-type', { given: error.type, type });
  return { id: 'wrong-error-type', explanation };
}

export function bareType(type: string): string {
  return type.slice(type.lastIndexOf('.') + 1);
}
