import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { HTTPException } from 'hono/http-exception';
import { getMimeType } from 'hono/utils/mime';
import * as v from 'valibot';
import { readKeptFile } from '../../classroom/output/kept-files.ts';
import { messageOf } from '../../model/errors.ts';
import { toHtml } from '../../reports/html/markup.ts';
import { bundleFolder } from '../../system/installation.ts';
import type { Desk } from '../desk/desk.ts';
import { intentSchema } from '../desk/intents.ts';
import { fileKey } from '../desk/standing.ts';
import { endingOf, imageTypes } from '../files/contents.ts';
import type { Answer } from '../protocol.ts';
import { drawScreen } from '../screens/frame.ts';
import { undonePart } from '../screens/history-screen.ts';
import { placeSchema } from '../screens/place.ts';
import { Scene } from '../screens/scene.ts';
import { shell } from '../screens/shell.ts';

const largestRequest = 8 * 2 ** 20;
const assetFolder = join(bundleFolder, 'review/page');

const screenRequest = v.object({ place: placeSchema });
const actRequest = v.object({
  place: placeSchema,
  sight: v.object({ revision: v.number(), tab: v.string() }),
  intent: intentSchema,
});
const maskRequest = v.object({ student: v.string(), texts: v.array(v.string()) });

/** No request names a path: an asset is one of a list, and a student's file has a key. */
export function routes(desk: Desk): Hono {
  const assets = new Set(
    readdirSync(assetFolder, { recursive: true, encoding: 'utf8' })
      .map((name) => name.replaceAll(sep, '/'))
      .filter((name) => name.includes('.')),
  );
  return new Hono()
    .onError((error, context) =>
      context.text(messageOf(error), error instanceof HTTPException ? error.status : 500),
    )
    .use(bodyLimit({ maxSize: largestRequest }))
    .get('/', (context) => context.html(shell(desk)))
    .get('/stamp', (context) => context.text(desk.stamp))
    .get('/assets/:name{.+}', (context) => {
      const name = context.req.param('name');
      if (!assets.has(name)) return context.notFound();
      return bytes(context, readFileSync(join(assetFolder, name)), getMimeType(name));
    })
    .get('/file/:student/:file', (context) => handedIn(context, desk))
    .post('/screen', async (context) => {
      const { place } = await read(context, screenRequest);
      await desk.refresh();
      return context.json(drawScreen(new Scene(desk, place)));
    })
    .post('/act', async (context) => context.json(await act(desk, await read(context, actRequest))))
    .post('/mask', async (context) => {
      const { student: key, texts } = await read(context, maskRequest);
      const student = desk.standing.withKey(key);
      if (!student) return context.notFound();
      const { scrub } = new Scene(desk, { blind: '1' }).seatOf(student);
      return context.json(texts.map((text) => scrub(text)));
    });
}

async function act(desk: Desk, request: v.InferOutput<typeof actRequest>): Promise<Answer> {
  await desk.refresh();
  let action, problem;
  try {
    action = desk.act(request.intent, request.sight);
  } catch (error) {
    problem = messageOf(error);
  }
  const scene = new Scene(desk, request.place);
  const undone = action?.undoes && toHtml(undonePart(scene, action));
  return { ...drawScreen(scene), problem, undone };
}

/** A browser shows it only as a picture, in which nothing runs. Opened by itself, it is saved. */
function handedIn(context: Context, { out, standing }: Desk): Response | Promise<Response> {
  const { student: owner, file: key } = context.req.param();
  const student = standing.withKey(owner);
  const file = student && standing.filesOf(student).find((each) => fileKey(each) === key);
  const content = file && readKeptFile(out, file);
  if (!content) return context.notFound();
  context.header('Content-Disposition', 'attachment');
  context.header(
    'Content-Security-Policy',
    "sandbox; default-src 'none'; style-src 'unsafe-inline'; img-src data:",
  );
  return bytes(context, content, imageTypes.get(endingOf(file.path)));
}

function bytes(context: Context, content: Buffer, type = 'application/octet-stream'): Response {
  return context.body(new Uint8Array(content), 200, { 'Content-Type': type });
}

async function read<Schema extends v.GenericSchema>(
  context: Context,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  const parsed = v.safeParse(schema, await context.req.json().catch(() => undefined));
  if (parsed.success) return parsed.output;
  throw new HTTPException(400, { message: parsed.issues[0].message });
}
