/**
 * Runs in the page. Frames come from the browser until `testClock.freeze()`, and after that only
 * from `testClock.frames()`, so that a journey never depends on how fast the machine is.
 */
export function installClock() {
  const realFrame = requestAnimationFrame.bind(window);
  const realNow = performance.now.bind(performance);
  const waiting = new Map();
  let frozenAt;
  let lastId = 0;
  let nextLook;

  function flush(time) {
    const due = [...waiting.keys()];
    for (const id of due) {
      const callback = waiting.get(id);
      waiting.delete(id);
      callback?.(time);
    }
  }

  performance.now = () => frozenAt ?? realNow();
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.requestAnimationFrame = (callback) => {
    // While frozen, the page may still redraw, but in frames that take no time.
    if (waiting.size === 0) realFrame((time) => (frozenAt === undefined ? flush(time) : idle()));
    waiting.set(++lastId, callback);
    return lastId;
  };

  function idle() {
    clearTimeout(nextLook);
    if (document.querySelector('[data-state=loading]')) flush(frozenAt);
    // The next game may start loading while the last one's frame is still waiting.
    else if (waiting.size > 0) nextLook = setTimeout(idle, 100);
  }

  // Software WebGL would fill every pixel of a frame that the next one replaces unseen.
  let isUnseen = false;
  for (const name of ['clear', 'drawArrays', 'drawElements']) {
    const draw = WebGLRenderingContext.prototype[name];
    WebGLRenderingContext.prototype[name] = function (...args) {
      if (!isUnseen) draw.apply(this, args);
    };
  }

  window.testClock = {
    freeze: () => (frozenAt ??= Math.ceil(realNow())),
    frames(count, ms) {
      for (let frame = 0; frame < count; frame++) flush((frozenAt += ms));
    },
    /** In as few frames as the engine allows. */
    ticks(count) {
      for (let left = count; left > 0; left -= 6) {
        isUnseen = left > 6;
        this.frames(1, (Math.min(6, left) * 1000) / 60);
      }
    },
    isIdle: () => waiting.size === 0,
  };
}
