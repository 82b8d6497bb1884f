// Counts what the page asks of WebGL and Canvas, and reads back what it drew.
export const graphics = {
  draws: 0,
  vertices: 0,
  uploads: 0,
  textures: 0,
  /** Skips the painting itself, to get through a run quickly. */
  isMuted: false,
};

const VERTICES_PER_QUAD = 6;

type Context = WebGLRenderingContext | CanvasRenderingContext2D;
type Hook = (context: Context, given: number[]) => 'skip' | void;

const WEBGL = [WebGLRenderingContext, WebGL2RenderingContext];
const CANVAS = [CanvasRenderingContext2D];

let drawnOn: Context | undefined;

const isInPage = ({ canvas }: Context): boolean => (canvas as HTMLCanvasElement).isConnected;

const drawHooks: { prototype: object; name: string; real: unknown; hooked: unknown }[] = [];

function hook(kinds: readonly { prototype: object }[], name: string, before: Hook): void {
  for (const { prototype } of kinds) {
    const real = Reflect.get(prototype, name) as (...given: number[]) => unknown;
    function hooked(this: Context, ...given: number[]): unknown {
      return before(this, given) === 'skip' ? undefined : real.apply(this, given);
    }
    Reflect.set(prototype, name, hooked);
    if (name.startsWith('draw')) drawHooks.push({ prototype, name, real, hooked });
  }
}

/** Stops counting draws for a while, so that the counting is not timed as the page's script. */
export async function uncounted(work: () => Promise<void>): Promise<void> {
  for (const { prototype, name, real } of drawHooks) Reflect.set(prototype, name, real);
  await work();
  for (const { prototype, name, hooked } of drawHooks) Reflect.set(prototype, name, hooked);
}

function draw(context: Context, vertices = 0): 'skip' | void {
  drawnOn = context;
  graphics.draws++;
  graphics.vertices += vertices;
  if (graphics.isMuted) return 'skip';
}

function count(what: 'uploads' | 'textures', change: number): Hook {
  return () => {
    graphics[what] += change;
  };
}

hook(WEBGL, 'drawElements', (gl, given) => draw(gl, given[1]));
hook(WEBGL, 'drawArrays', (gl, given) => draw(gl, given[2]));
hook(WEBGL, 'clear', () => (graphics.isMuted ? 'skip' : undefined));
hook(WEBGL, 'texImage2D', count('uploads', 1));
hook(WEBGL, 'createTexture', count('textures', 1));
hook(WEBGL, 'deleteTexture', count('textures', -1));
// Sprites and texts are painted on canvases of their own, outside the page.
hook(CANVAS, 'drawImage', (pen) => (isInPage(pen) ? draw(pen, VERTICES_PER_QUAD) : undefined));
hook(CANVAS, 'fillText', count('uploads', 1));

/** The pixels of the frame just drawn on a canvas in the page. It waits for the painting to end. */
export function readPicture(rows?: number): Uint32Array {
  if (!drawnOn || !isInPage(drawnOn)) return new Uint32Array();
  const { width, height } = drawnOn.canvas;
  const count = rows ?? height;
  const top = (height - count) >> 1;
  if (drawnOn instanceof CanvasRenderingContext2D) {
    return new Uint32Array(drawnOn.getImageData(0, top, width, count).data.buffer);
  }
  const bytes = new Uint8Array(width * count * 4);
  drawnOn.readPixels(0, top, width, count, drawnOn.RGBA, drawnOn.UNSIGNED_BYTE, bytes);
  return new Uint32Array(bytes.buffer);
}
