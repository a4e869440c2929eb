import { say, type Message } from '../../model/message.ts';

export const typedText = say('upload.typed');

export function earlierAttempts(attempts: number): Message[] {
  return attempts > 1 ? [say('upload.latest', { attempts })] : [];
}
