// Workers and runs each sign a list every second. Redis's clock says who is still there, so the
// machines' clocks need not agree. Other versions read these lists too: only add fields.
import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import type { Redis } from 'ioredis';
import * as v from 'valibot';
import { digest } from '../system/digest.ts';
import { parseIfWhole } from '../system/files.ts';
import { readAsset, version } from '../system/installation.ts';

export const heartbeatMs = 1000;
const silenceSeconds = 8;

/** What a result depends on, besides redink itself, the exercise and the submission. */
const setupSchema = v.object({
  sandbox: v.picklist(['bubblewrap', 'user', 'deno', 'none']),
  interpreters: v.record(v.string(), v.object({ version: v.string(), packages: v.string() })),
});
const memberSchema = v.object({
  id: v.string(),
  name: v.string(),
  version: v.string(),
  build: v.string(),
  /** What a worker offers. */
  offer: v.fallback(
    v.optional(v.object({ jobs: v.pipe(v.number(), v.minValue(1)), setup: setupSchema })),
    undefined,
  ),
});

export type Setup = v.InferOutput<typeof setupSchema>;
export type Member = v.InferOutput<typeof memberSchema>;
type List = 'workers' | 'runs';

export function newMember(offer?: Member['offer']): Member {
  const name = `${hostname()} (process ${process.pid})`;
  return { id: randomUUID(), name, version, build: readAsset('build-id.txt'), offer };
}

/** Two builds of one version hold different code, which could give different grades. */
export function releaseOf({ version, build }: Member): string {
  return `redink ${version} (build ${build})`;
}

/** Only workers that would give the same results share a queue. */
export function queueName(member: Member, { sandbox, interpreters }: Setup): string {
  return digest(JSON.stringify([releaseOf(member), sandbox, interpreters]));
}

const signScript = `
redis.call('HSET', KEYS[1], ARGV[1], redis.call('TIME')[1] .. ' ' .. ARGV[2])
redis.call('EXPIRE', KEYS[1], ${silenceSeconds})`;

const readScript = `
local now, all, present = redis.call('TIME')[1], redis.call('HGETALL', KEYS[1]), {}
for at = 1, #all, 2 do
  local time, member = string.match(all[at + 1], '^(%d+) (.*)')
  if time and now - time <= ${silenceSeconds} then table.insert(present, member)
  else redis.call('HDEL', KEYS[1], all[at]) end
end
return present`;

export async function sign(redis: Redis, list: List, member: Member): Promise<void> {
  await redis.eval(signScript, 1, `redink:${list}`, member.id, JSON.stringify(member));
}

export async function leave(redis: Redis, list: List, member: Member): Promise<void> {
  await redis.hdel(`redink:${list}`, member.id);
}

export async function present(redis: Redis, list: List): Promise<Member[]> {
  const texts = (await redis.eval(readScript, 1, `redink:${list}`)) as string[];
  return texts.flatMap((text) => {
    const { success, output } = v.safeParse(memberSchema, parseIfWhole(text));
    return success ? [output] : [];
  });
}
