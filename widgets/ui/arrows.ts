/** Arrow keys among a group of buttons that is one stop for Tab. */

const DIRECTIONS: Record<string, [right: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** Centres within so many pixels are in one row or column. */
const SAME_LINE = 5;

/** Such a key is the browser's, like Alt and Left for Back. */
export const isShortcut = (event: KeyboardEvent): boolean => event.altKey || event.ctrlKey || event.metaKey;

const buttonsOf = (event: Event) => [...(event.currentTarget as Element).querySelectorAll("button")];

function centre(element: Element): [number, number] {
  const box = element.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

/** A `keydown` handler that goes to the nearest button on the screen in the key's direction. */
export function moveByArrows(event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  if (!direction || isShortcut(event)) return;
  event.preventDefault();
  const [right, down] = direction;
  const [x, y] = centre(event.target as Element);
  const ahead = buttonsOf(event).flatMap((button) => {
    const [itsX, itsY] = centre(button);
    const along = (itsX - x) * right + (itsY - y) * down;
    const aside = Math.abs((itsX - x) * down + (itsY - y) * right);
    const leavesRow = right !== 0 && aside >= SAME_LINE;
    return along > SAME_LINE && !leavesRow ? [{ button, cost: along * 100 + aside }] : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.button.focus();
}

/** A `keydown` handler that goes by order, since a crowded row staggers its buttons. */
export function moveAlongRow(event: KeyboardEvent): void {
  const buttons = buttonsOf(event);
  const index = buttons.indexOf(event.target as HTMLButtonElement);
  const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: buttons.length - 1 }[event.key];
  if (wanted === undefined || isShortcut(event)) return;
  event.preventDefault();
  buttons[wanted]?.focus();
}

/** A `focusin` handler for the group: Tab comes back to the button last used. */
export function rememberFocus(event: Event): void {
  for (const button of buttonsOf(event)) button.tabIndex = button === event.target ? 0 : -1;
}
