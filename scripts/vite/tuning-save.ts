import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Connect } from 'vite';
import { PUBLISH_PATH, type Answer } from '#pages/studio/dev/protocol.ts';
import type { TuningProject } from './tuning-project.ts';
import type { VariantProject } from './variant-project.ts';

const MAX_BODY_BYTES = 1_000_000;

type Reply = readonly [status: number, body: Answer];

/** Vite has already refused any Host that is not this server's own. */
function isSameOrigin({ headers, socket }: IncomingMessage): boolean {
  const scheme = 'encrypted' in socket ? 'https' : 'http';
  return headers.origin === `${scheme}://${String(headers.host ?? headers[':authority'])}`;
}

async function answer(
  project: TuningProject,
  variants: VariantProject,
  request: IncomingMessage,
): Promise<Reply> {
  const refuse = (status: number, problem: string): Reply => [status, { problem }];
  if (request.method !== 'POST') return refuse(405, 'Saving takes a POST.');
  if (!isSameOrigin(request)) return refuse(403, "Only this server's own pages may save.");
  const id = project
    .gameIds()
    .find((known) => [`/${known}`, `/${known}${PUBLISH_PATH}`].includes(request.url ?? ''));
  if (!id) return refuse(404, 'There is no such game.');
  if (!request.headers['content-type']?.startsWith('application/json')) {
    return refuse(415, 'The request must be JSON.');
  }
  if (!(Number(request.headers['content-length']) <= MAX_BODY_BYTES)) {
    return refuse(413, `The request must state a length of at most ${MAX_BODY_BYTES} bytes.`);
  }
  try {
    const body: Record<string, unknown> = { ...((await json(request)) as object) };
    if (request.url === `/${id}`) return [200, await project.save(id, body, variants)];
    return [200, await variants.publish(id, body.variant, body.warn === true)];
  } catch (error) {
    return refuse(422, (error as Error).message);
  }
}

/** The endpoint behind the studio's Save and Publish buttons. */
export function saveEndpoint(
  project: TuningProject,
  variants: VariantProject,
): Connect.NextHandleFunction {
  return (request, response, next) => {
    answer(project, variants, request)
      .then(([status, body]) => {
        response.writeHead(status, { 'content-type': 'application/json' });
        response.end(JSON.stringify(body));
      })
      .catch(next);
  };
}
