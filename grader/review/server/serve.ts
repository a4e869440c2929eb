import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { InputError, messageOf } from '../../model/errors.ts';
import type { Desk } from '../desk/desk.ts';
import { guard } from './guard.ts';
import { routes } from './routes.ts';

const loopback = '127.0.0.1';
const lookEvery = 1000;

export interface Serving {
  /** It holds the token. */
  readonly address: string;
  close(): void;
}

/** Serves the page, and keeps the desk and the output files in step with the folder. */
export async function serve(desk: Desk, port = 0): Promise<Serving> {
  const server = createServer().listen(port, loopback);
  await once(server, 'listening').catch((error) => {
    throw new InputError(`Port ${port} cannot be used (${messageOf(error)}). Give another --port.`);
  });
  const { port: given } = server.address() as AddressInfo;
  const address = new URL(`http://${loopback}:${given}/${randomBytes(24).toString('hex')}/`);
  const app = new Hono().use(guard(address)).route(address.pathname, routes(desk));
  const listener = getRequestListener(app.fetch);
  server.on('request', (request, response) => void listener(request, response));

  // The files may be behind, if the last review was killed.
  desk.publisher.request(0);
  const watch = setInterval(() => void desk.refresh(), lookEvery);
  return {
    address: address.href,
    close() {
      clearInterval(watch);
      server.close().closeAllConnections();
    },
  };
}
