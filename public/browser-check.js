// Runs before the app, in any browser at all, so it is written in ES5 and served as it is.
(function () {
  // Together these came with Safari 16.4, Chrome 111 and Firefox 128, which Tailwind 4 needs.
  var recent =
    Array.prototype.toReversed &&
    Object.hasOwn &&
    window.CSS &&
    CSS.registerProperty &&
    CSS.supports('color', 'color-mix(in srgb, red, red)');
  if (recent) return;

  var message = document.createElement('p');
  message.setAttribute('role', 'alert');
  message.style.cssText = 'max-width: 30em; margin: 4em auto; padding: 0 1em; font: 1.25em/1.4 sans-serif';
  message.textContent =
    'This browser is too old for Plimsoll, which needs Safari 16.4, Chrome 111 or Firefox 128, or anything newer. ' +
    'Update the browser, or on an iPhone update iOS, then open Plimsoll again. Nothing that was saved has been changed.';
  // The app does not start without its own element.
  document.body.replaceChild(message, document.getElementById('app'));
})();
