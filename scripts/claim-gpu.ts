/** A page script that passes software WebGL off as a GPU, so that games are drawn with it. */
export const CLAIM_GPU = `{
  const UNMASKED_RENDERER = 0x9246;
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return getContext.call(this, kind, { ...options, failIfMajorPerformanceCaveat: false });
  };
  const { getParameter } = WebGLRenderingContext.prototype;
  WebGLRenderingContext.prototype.getParameter = function (name) {
    return name === UNMASKED_RENDERER ? 'A GPU' : getParameter.call(this, name);
  };
}`;
