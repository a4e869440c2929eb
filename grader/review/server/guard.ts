// Other users of this machine, and any site in the marker's browser, can reach the port.
import { timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';

/** Nothing loads from elsewhere, and no script runs but the page's own files. */
const policy = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const headers = {
  'Content-Security-Policy': policy,
  'Cache-Control': 'no-store',
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

/** Lets a request through only if it is for `address`, whose path is the token. */
export function guard(address: URL): MiddlewareHandler {
  const token = Buffer.from(address.pathname);
  return async (context, next) => {
    for (const [name, value] of Object.entries(headers)) context.header(name, value);
    const { host, origin = address.origin } = context.req.header();
    const start = Buffer.from(context.req.path).subarray(0, token.length);
    const hasToken = start.length === token.length && timingSafeEqual(start, token);
    if (hasToken && host === address.host && origin === address.origin) return next();
    return context.text('Use the whole address that redink review printed.', 403);
  };
}
