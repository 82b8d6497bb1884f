const SOFTWARE_RENDERERS = /SwiftShader|llvmpipe|softpipe|Software|Basic Render/i;

/** Whether WebGL would run on a graphics chip. Imitated on the processor, it is slower than Canvas. */
export function hasGpu(): boolean {
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  // Not every browser honours that attribute.
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name = String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !SOFTWARE_RENDERERS.test(name);
}
