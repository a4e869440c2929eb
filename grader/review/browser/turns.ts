// One request at a time, in the order asked, so that each sees what the last one did.
import { messageOf } from '../../model/errors.ts';
import { complain } from './toast.ts';

let last = Promise.resolve();
let waiting = 0;

export function inTurn(work: () => Promise<void>): void {
  waiting++;
  document.body.ariaBusy = 'true';
  last = last
    .then(work)
    .catch((error) => complain(messageOf(error)))
    .then(() => {
      if (--waiting === 0) document.body.ariaBusy = 'false';
    });
}

export function isBusy(): boolean {
  return waiting > 0;
}

export async function untilIdle(): Promise<void> {
  while (waiting > 0) await last;
}
