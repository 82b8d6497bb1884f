/**
 * Runs in the page. Makes React's scheduled renders and effects come `ms` late, as on a busy
 * machine, so that a journey that does not wait for them fails every time instead of now and then.
 */
export function installLag(ms) {
  const later = setTimeout.bind(window);
  const post = Reflect.get(MessagePort.prototype, 'postMessage');
  MessagePort.prototype.postMessage = function (message, ...rest) {
    // React's scheduler posts null.
    if (message === null) later(() => post.call(this, message), ms);
    else post.call(this, message, ...rest);
  };
}
