// Counts what the page asks of WebGL, and reads back what it drew.
export const graphics = {
  draws: 0,
  vertices: 0,
  uploads: 0,
  textures: 0,
  /** Skips the painting itself, to get through a run quickly. */
  isMuted: false,
};

let drawnOn: WebGLRenderingContext | undefined;

type Hook = (gl: WebGLRenderingContext, given: number[]) => 'skip' | void;

function hook(name: string, before: Hook): void {
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
    const real = Reflect.get(prototype, name) as (...given: number[]) => unknown;
    Reflect.set(prototype, name, function (this: WebGLRenderingContext, ...given: number[]) {
      return before(this, given) === 'skip' ? undefined : real.apply(this, given);
    });
  }
}

function draw(gl: WebGLRenderingContext, vertices = 0): 'skip' | void {
  drawnOn = gl;
  graphics.draws++;
  graphics.vertices += vertices;
  if (graphics.isMuted) return 'skip';
}

hook('drawElements', (gl, given) => draw(gl, given[1]));
hook('drawArrays', (gl, given) => draw(gl, given[2]));
hook('clear', () => (graphics.isMuted ? 'skip' : undefined));
hook('texImage2D', () => {
  graphics.uploads++;
});
hook('createTexture', () => {
  graphics.textures++;
});
hook('deleteTexture', () => {
  graphics.textures--;
});

/** The pixels of the frame just drawn on a canvas in the page. It waits for the GPU to finish. */
export function readPicture(rows?: number): Uint32Array {
  const gl = drawnOn;
  if (!gl || !(gl.canvas as HTMLCanvasElement).isConnected) return new Uint32Array();
  const { width, height } = gl.canvas;
  const count = rows ?? height;
  const bytes = new Uint8Array(width * count * 4);
  gl.readPixels(0, (height - count) >> 1, width, count, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
  return new Uint32Array(bytes.buffer);
}
