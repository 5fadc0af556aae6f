// Holds up the first paint, which would otherwise be in the wrong theme. src/platform/settings.ts takes over from it.
try {
  document.documentElement.dataset.theme = localStorage.getItem('plimsoll theme');
  document.documentElement.dataset.textSize = localStorage.getItem('plimsoll text size');
} catch {
  // Storage is denied, so there are no settings.
}
