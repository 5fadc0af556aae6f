/** The parts of a screen that can stand in for a control inside them. */
const PLACES = '[role=group], section[aria-label], main, footer';
/** When no such part is left: a dialog's content, or the title of a new screen. */
const STARTS = 'dialog > [tabindex], h1';

const isLost = (): boolean => document.activeElement?.matches('body, :disabled') ?? true;

/** False if it has left the page, or is behind a dialog. */
function takesFocus(place: HTMLElement): boolean {
  if (!place.hasAttribute('tabindex')) place.tabIndex = -1;
  place.focus({ preventScroll: true });
  return document.activeElement === place;
}

/**
 * When the control in focus is removed or disabled, moves the focus to what stood around it, so that a keyboard or a screen
 * reader keeps its place. It never goes to another button, which a second Enter would press.
 */
export function keepFocus(root: HTMLElement): void {
  let around: HTMLElement[] = [];
  root.addEventListener('focusin', (event) => {
    around = event
      .composedPath()
      .filter((node): node is HTMLElement => node instanceof HTMLElement && node.matches(PLACES));
  });
  const restore = (): void => {
    if (isLost()) [...around, ...root.querySelectorAll<HTMLElement>(STARTS)].some(takesFocus);
  };
  // Focusing forces a layout, so it waits until the change has been painted.
  const changes = new MutationObserver(() => isLost() && requestAnimationFrame(() => setTimeout(restore)));
  changes.observe(root, { childList: true, subtree: true, attributeFilter: ['disabled'] });
}
