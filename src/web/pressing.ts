const CONTROLS = "button, a, summary, .check, .tools label";

/** The field that is being typed in, if the event is on a control that a click works. */
function fieldLeftBy({ target }: MouseEvent): HTMLInputElement | undefined {
  const field = document.activeElement;
  const isOnControl = target instanceof Element && target.closest(CONTROLS) !== null;
  return isOnControl && field instanceof HTMLInputElement ? field : undefined;
}

/**
 * A field takes effect as it loses the focus, which changes the outcome and moves the controls below
 * it. If that happened as one of them was pressed, the click would miss, so it waits for the release.
 */
export function leaveFieldsOnRelease(): void {
  addEventListener("mousedown", (event) => {
    if (fieldLeftBy(event)) event.preventDefault();
  });
  addEventListener("mouseup", (event) => fieldLeftBy(event)?.blur());
}

/** The first click of two may put another control under the pointer, and the second was not meant for that. */
export function keepDoubleClicksTogether(): void {
  let first: Element | null = null;
  function guard(event: MouseEvent): void {
    const target = event.target as Element;
    // A puzzle's squares stay where they are, and quick taps on two of them can count as a double one.
    const control =
      target.closest("[role=grid]") ?? target.closest(`${CONTROLS}, label, canvas`) ?? target;
    if (event.detail < 2) first = control;
    else if (control !== first) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }
  for (const type of ["mousedown", "click"] as const)
    addEventListener(type, guard, { capture: true });
}
