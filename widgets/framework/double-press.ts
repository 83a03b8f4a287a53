/** A press often replaces the button that it was on. The second half of a double press must not land on the new one. */

export function ignoreStrayPresses(widget: HTMLElement, signal: AbortSignal): void {
  let last: { button: Element; title: string | null } | undefined;
  const check = (event: MouseEvent) => {
    const button = (event.target as Element).closest(".tc-button");
    const isSame = button === last?.button && button.textContent === last.title;
    if (button && event.detail > 1 && !isSame) {
      event.preventDefault();
      event.stopPropagation();
    }
    last = button ? { button, title: button.textContent } : undefined;
  };
  widget.addEventListener("click", check, { capture: true, signal });
}
