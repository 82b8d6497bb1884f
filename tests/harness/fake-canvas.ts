// jsdom cannot paint. These stand-ins for the browser let real Phaser boot its Canvas renderer.

const nothing = () => {};
// Each name is stored once it has been asked for, since a proxy is too slow to meet on every sprite.
const otherMethods = Object.create(
  new Proxy(
    {},
    {
      get: (_, name) =>
        Object.defineProperty(otherMethods, name, { value: nothing, writable: true })[name],
    },
  ),
);

function fakeContext(canvas) {
  const known = {
    canvas,
    font: '10px sans-serif',
    measureText: (text) => ({
      width: text.length * 10,
      actualBoundingBoxAscent: 8,
      actualBoundingBoxDescent: 2,
    }),
    getImageData: (_x, _y, width, height) => ({ data: new Uint8ClampedArray(width * height * 4) }),
  };
  return Object.setPrototypeOf(known, otherMethods);
}

// A worker keeps its window from one test file to the next.
if (globalThis.window && !window.CanvasRenderingContext2D) {
  const contexts = new WeakMap();
  HTMLCanvasElement.prototype.getContext = function (kind) {
    if (kind !== '2d') return null;
    if (!contexts.has(this)) contexts.set(this, fakeContext(this));
    return contexts.get(this);
  };
  window.CanvasRenderingContext2D = class {};

  const source = Object.getOwnPropertyDescriptor(HTMLImageElement.prototype, 'src');
  Object.defineProperty(HTMLImageElement.prototype, 'src', {
    ...source,
    set(url) {
      source.set.call(this, url);
      if (url.startsWith('data:')) queueMicrotask(() => this.dispatchEvent(new Event('load')));
    },
  });

  window.ResizeObserver = class {
    observe() {}
    disconnect() {}
  };
  window.matchMedia = (media) => Object.assign(new EventTarget(), { media, matches: false });
}
