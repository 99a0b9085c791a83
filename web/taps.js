// Keeps a second tap from acting on whatever the first has put under the finger.
// A tap elsewhere, or on a control that was already there, is never held up.
const WITHIN = 650; // Milliseconds.
const NEAR = 32; // Pixels.
const NEAR_ON_A_BOARD = 12; // Its holes are smaller than a finger.
const CONTROLS = "[data-do], a[href], button, input, select, textarea, label, summary";
let last = null;
let touchedAt = 0;

function describe(control) {
  const { x, y } = control.getBoundingClientRect();
  const marks = ["data-do", "href", "name", "disabled"].map((name) => control.getAttribute(name));
  return { x, y, what: JSON.stringify([marks, control.textContent]) };
}

function isAsItWas(control) {
  const [then, now] = [last.controls.get(control), describe(control)];
  return then?.what === now.what && Math.hypot(then.x - now.x, then.y - now.y) < 8;
}

function isAccident(target, x, y, time) {
  if (!last || time - last.time > WITHIN) return false;
  const distance = Math.hypot(x - last.x, y - last.y);
  const board = target.closest("[data-nearest-target]");
  if (board && board === last.board) return distance < NEAR_ON_A_BOARD;
  const control = target.closest(CONTROLS);
  if (distance > NEAR || (control && control === last.control && "repeats" in control.dataset)) return false;
  // A button that looks the same may belong to the next question.
  return !control || !isAsItWas(control) || (control === last.control && control.matches("[data-do], a"));
}

function remember({ target, clientX: x, clientY: y, timeStamp: time }) {
  const controls = new Map([...document.querySelectorAll(CONTROLS)].map((each) => [each, describe(each)]));
  last = { x, y, time, controls, control: target.closest(CONTROLS), board: target.closest("[data-nearest-target]") };
}

// Cancelling the touch stops its click, and also the focus or the list that it would open.
function endTouch(event) {
  const { clientX: x, clientY: y } = event.changedTouches[0];
  const target = document.elementFromPoint(x, y);
  if (target && event.cancelable && isAccident(target, x, y, touchedAt)) event.preventDefault();
}

// A touch ends on the element where it began. If that has left the page, nothing else hears of it.
addEventListener("touchstart", (event) => {
  touchedAt = event.timeStamp;
  event.target.addEventListener("touchend", endTouch, { once: true, passive: false });
}, { capture: true, passive: true });
// A list opens, and a field takes focus, before the click. Plain text may still be selected.
addEventListener("mousedown", (event) => {
  const { target, detail, clientX, clientY, timeStamp } = event;
  if (detail > 1 && target.closest(CONTROLS) && isAccident(target, clientX, clientY, timeStamp)) event.preventDefault();
}, true);
addEventListener("click", (event) => {
  if (!event.isTrusted || !event.detail || event.timeStamp === last?.time) return; // A key, or a label's echo.
  if (event.detail > 1 && isAccident(event.target, event.clientX, event.clientY, event.timeStamp)) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else remember(event);
}, true);
