import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import type { Connect } from 'vite';
import type { TuningProject } from './tuning-project.ts';

const MAX_BODY_BYTES = 64_000;

type Answer = readonly [status: number, body: { file: unknown } | { problem: string }];

/** Vite has already refused any Host that is not this server's own. */
function isSameOrigin({ headers, socket }: IncomingMessage): boolean {
  const scheme = 'encrypted' in socket ? 'https' : 'http';
  return headers.origin === `${scheme}://${String(headers.host ?? headers[':authority'])}`;
}

async function answer(project: TuningProject, request: IncomingMessage): Promise<Answer> {
  const refuse = (status: number, problem: string): Answer => [status, { problem }];
  if (request.method !== 'POST') return refuse(405, 'Saving takes a POST.');
  if (!isSameOrigin(request)) return refuse(403, "Only this server's own pages may save.");
  const id = project.gameIds().find((known) => request.url === `/${known}`);
  if (!id) return refuse(404, 'There is no such game.');
  if (!request.headers['content-type']?.startsWith('application/json')) {
    return refuse(415, 'The request must be JSON.');
  }
  if (!(Number(request.headers['content-length']) <= MAX_BODY_BYTES)) {
    return refuse(413, `The request must state a length of at most ${MAX_BODY_BYTES} bytes.`);
  }
  try {
    return [200, { file: await project.save(id, await json(request)) }];
  } catch (error) {
    return refuse(422, (error as Error).message);
  }
}

/** The endpoint behind the tuning page's Save button. */
export function saveEndpoint(project: TuningProject): Connect.NextHandleFunction {
  return (request, response, next) => {
    answer(project, request)
      .then(([status, body]) => {
        response.writeHead(status, { 'content-type': 'application/json' });
        response.end(JSON.stringify(body));
      })
      .catch(next);
  };
}
