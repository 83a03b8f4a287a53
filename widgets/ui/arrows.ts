/** Arrow keys among a group of buttons that is one stop for Tab. They go by what is on the screen. */

const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function centre(element: Element): [number, number] {
  const box = element.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

/** A `keydown` handler for the group. */
export function moveByArrows(event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  if (!direction || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const [x, y] = centre(event.target as Element);
  const ahead = [...(event.currentTarget as Element).querySelectorAll("button")].flatMap((button) => {
    const [dx, dy] = [centre(button)[0] - x, centre(button)[1] - y];
    const along = dx * direction[0] + dy * direction[1];
    const aside = Math.abs(dx * direction[1] + dy * direction[0]);
    const inLine = direction[1] !== 0 || aside < 5;
    return along > 5 && inLine ? [{ button, cost: along * 100 + aside }] : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.button.focus();
}

/** A `focusin` handler for the group: Tab comes back to the button last used. */
export function rememberFocus(event: Event): void {
  for (const button of (event.currentTarget as Element).querySelectorAll("button"))
    button.tabIndex = button === event.target ? 0 : -1;
}
