/** Stands in the head of each page, so that it never shows text for the wrong readings. */
import { numberOf } from "./platform/storage/readings-number";

try {
  const { version, value } = JSON.parse(localStorage.getItem("toccat.readings") ?? "");
  if (version === 1 && numberOf(value)) document.documentElement.dataset.readings = String(numberOf(value));
} catch {
  // Nothing is stored, or it cannot be read. The defaults hold.
}
