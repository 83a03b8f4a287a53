/** Arrow keys along a row of buttons. They go by order, since a crowded row staggers its buttons. */

/** A `keydown` handler for the row. */
export function moveAlongRow(event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const here = buttons.indexOf(event.target as HTMLButtonElement);
  const places: Record<string, number> = {
    ArrowLeft: here - 1,
    ArrowRight: here + 1,
    Home: 0,
    End: buttons.length - 1,
  };
  const place = places[event.key];
  if (place === undefined) return;
  event.preventDefault();
  buttons[place]?.focus();
}
