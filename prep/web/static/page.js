// Sends what the GM changes, and shows the page that the server answers with. No rule of any game is here.
//
// A template asks for each behavior with an attribute:
//   data-saved    On a field, what the file has. The field is sent whenever it holds something else.
//   data-then     On a field, the id of what Enter moves to.
//   data-do       On a file picker, the action that sends its files.
//   data-key      The key that presses a button, or goes to a field.
//   data-show     On a button, the name of the field that it goes to.
//   data-in-place On a link to the same screen, which is then shown without a reload.
//   data-load     On a box, the address of what fills it.
//   data-drag     On a button in a map, the action that moves it, by mouse or arrow keys. Its new place is added,
//                 as shares of the map across and down. The map's data-step is how far an arrow goes, across.
//   data-address  On the page, the address that shows it again. On a button, where it is sent.
//   data-fit      On text that shrinks, by --fit, until it ends within its parent.
"use strict";

const LARGEST_KEPT_ALIVE = 60_000; // Bytes. A browser drops a larger request when its page closes.
const SMALLEST_FIT = 0.5;
const root = document.documentElement;
const clock = new Worker(new URL("clock.js", document.currentScript.src));

const page = () => document.getElementById("page");
const valueOf = (control) => (control.type === "checkbox" && !control.checked ? "" : control.value);
const isField = (control) => control.dataset?.saved !== undefined && (control.type !== "radio" || control.checked);
const isChanged = (control) => isField(control) && valueOf(control) !== control.dataset.saved;
const takesText = (element) => element.matches("input:not([type=radio], [type=checkbox]), textarea, select");

// The theme. Where site data is blocked, the choice lasts as long as the page.

function storage() {
  try {
    return localStorage ?? {};
  } catch {
    return {};
  }
}

root.dataset.theme = storage().theme || (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

// Sending. Requests go one at a time, so that each is made from the page that the last one left.

const unsent = new Set(); // Fields that were typed into since they were last sent.
let queue = Promise.resolve();
let waiting = 0;
let sending = 0;
let pressed = null; // The button whose answer has yet to come. No other counts until then.
let typedAhead = ""; // Keys that came before the field that a button is adding.
let isLeaving = false;

function showState() {
  root.toggleAttribute("data-unsent", unsent.size > 0 || sending > 0);
  root.toggleAttribute("data-busy", sending > 0 || isLeaving);
}

function inTurn(work) {
  waiting += 1;
  queue = queue
    .then(() => isLeaving || work())
    .catch(() => (document.getElementById("offline").hidden = false))
    .finally(() => (waiting -= 1));
  return queue;
}

function bodyOf(action, controls) {
  const body = new FormData();
  for (const control of controls) body.set(control.name, valueOf(control));
  for (const control of unsent) if (!control.isConnected && takesText(control)) body.append("stray", control.value);
  body.set("revision", page().dataset.revision);
  body.set("do", action);
  return body;
}

const sizeOf = (body) => new Blob([...body].flatMap((entry) => [...entry, " ".repeat(200)])).size;

async function post(action, address) {
  const typed = [...unsent];
  const body = bodyOf(action, [...page().elements].filter(isChanged));
  for (const picker of page().querySelectorAll("[type=file]")) {
    for (const file of picker.files) body.append(picker.name, file);
  }
  unsent.clear();
  try {
    const keepalive = sizeOf(body) < LARGEST_KEPT_ALIVE / 2;
    const response = await fetch(address ?? location.href, { method: "POST", body, keepalive });
    for (const picker of page().querySelectorAll("[type=file]")) picker.value = "";
    await show(response);
    return response.status;
  } catch (error) {
    typed.forEach((control) => unsent.add(control));
    throw error;
  }
}

let refusals = 0;

function send(action = "", button = null) {
  const refusalsBefore = refusals;
  const stop = page().dataset.stop;
  const { address } = button?.dataset ?? {};
  const adds = button?.matches(".add");
  sending += 1;
  showState();
  return inTurn(async () => {
    const isOutdated = refusals !== refusalsBefore || page().dataset.stop !== stop;
    if (action ? isOutdated : !unsent.size) return;
    const names = new Set([...page().elements].map((control) => control.name));
    button?.classList.add("working");
    if ((await post(action, address)) === 409) refusals += 1;
    if (button && page().querySelector("#put-back")) page().querySelector("p.error")?.scrollIntoView({ block: "center" });
    if (page().dataset.stop !== stop) {
      scrollTo(0, 0);
      document.getElementById("heading")?.focus({ preventScroll: !page().dataset.address });
    }
    const added = adds && [...page().elements].find((control) => isField(control) && !names.has(control.name));
    if (added) goTo(added, typedAhead);
  }).then(() => {
    button?.classList.remove("working");
    sending -= 1;
    showState();
  });
}

async function press(button, action = button.value) {
  if (pressed) return;
  pressed = button;
  await send(action, button);
  [pressed, typedAhead] = [null, ""];
}

function goTo(control, text = "") {
  for (let fold = control; (fold = fold.parentElement.closest("details")); ) fold.open = true;
  control.focus();
  control.select?.();
  if (!text || !control.setRangeText) return;
  control.setRangeText(text, 0, control.value.length, "end");
  unsent.add(control);
}

// What is still in a field goes as the page closes. If it can't, the browser asks before it closes.
function sendOnLeaving(event) {
  if (!unsent.size) return;
  const body = bodyOf("leave", [...unsent].filter((control) => control.isConnected && isField(control)));
  const canGo = document.getElementById("offline").hidden && sizeOf(body) < LARGEST_KEPT_ALIVE / 2;
  if (canGo && navigator.sendBeacon(location.href, body)) unsent.clear();
  else event.preventDefault();
}

// Showing.

async function show(response) {
  if (![200, 204, 409, 422].includes(response.status)) throw new Error(response.statusText);
  document.getElementById("offline").hidden = true;
  if (response.status === 204) return;
  if (response.redirected) {
    isLeaving = true;
    return location.assign(response.url);
  }
  const next = new DOMParser().parseFromString(await response.text(), "text/html");
  document.title = next.title;
  Idiomorph.morph(page(), next.getElementById("page"), {
    callbacks: {
      beforeAttributeUpdated: (name, node, change) => !(name === "open" && change === "remove"),
      beforeNodeMorphed(old, fresh) {
        if (old.dataset?.load && old.id === fresh.id) return false;
        // What was typed while the answer was on its way stays, to be sent in its turn.
        if (!unsent.has(old) || old.name !== fresh.name) return true;
        old.dataset.saved = fresh.dataset.saved;
        return false;
      },
    },
  });
  if (page().dataset.address) history.replaceState(null, "", page().dataset.address);
  fit();
  loadBox();
}

function fit() {
  for (const text of document.querySelectorAll("[data-fit]")) {
    const box = text.parentElement;
    for (let size = 1; size >= SMALLEST_FIT; size -= 0.05) {
      text.style.setProperty("--fit", size);
      if (text.offsetTop + text.offsetHeight <= box.clientHeight) break;
    }
    box.scrollTop = 0;
  }
}

let loadsAsked = 0;

async function loadBox() {
  const box = document.querySelector("[data-load]");
  const revision = page().dataset.revision;
  if (!box || box.dataset.of === revision) return;
  const turn = (loadsAsked += 1);
  box.classList.add("stale");
  const html = await fetch(box.dataset.load)
    .then((response) => response.ok && response.text())
    .catch(() => null);
  if (turn !== loadsAsked || !html) return;
  box.innerHTML = html;
  box.dataset.of = revision;
  box.classList.remove("stale");
}

// While something is being typed the page stays as it is, so that the server can tell what it was typed against.
function look() {
  if (waiting || drag || !page()?.dataset.revision) return;
  if ([...unsent].some((control) => control !== document.activeElement)) return void send();
  if (unsent.size) return;
  const address = new URL(location.href);
  address.searchParams.set("seen", page().dataset.revision);
  inTurn(async () => {
    const response = await fetch(address);
    // Some editors take the file away for a moment as they save it.
    if (response.status !== 404 && !unsent.size && !sending) await show(response);
  });
}

async function copy(button) {
  await navigator.clipboard.writeText(button.dataset.copy);
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = "Copy"), 1500);
}

// Dragging.

const LEAST_DRAG = 5; // Pixels. Any less is a click.
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let drag = null;

async function moveBy(pin, across, down) {
  const map = pin.parentElement.getBoundingClientRect();
  const x = parseFloat(pin.style.left) / 100 + across / map.width;
  const y = parseFloat(pin.style.top) / 100 + down / map.height;
  await press(pin, `${pin.dataset.drag} ${x} ${y}`);
  pin.style.translate = "";
}

addEventListener("pointerdown", (event) => {
  const pin = event.button === 0 && event.target.closest("[data-drag], .map-name");
  drag = pin ? { pin: pin.control ?? pin, x: event.pageX, y: event.pageY, by: null } : null;
  if (!drag?.pin.dataset.drag) drag = null;
});

addEventListener("pointermove", (event) => {
  if (!drag || !event.buttons) return;
  const by = [event.pageX - drag.x, event.pageY - drag.y];
  if (!drag.by && Math.hypot(...by) < LEAST_DRAG) return;
  drag.by = by;
  drag.pin.style.translate = `${by[0]}px ${by[1]}px`;
});

for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, () => {
    if (drag?.by && type === "pointerup") moveBy(drag.pin, ...drag.by); // The click that follows finds it pressed.
    else if (drag) drag.pin.style.translate = "";
    drag = null;
  });
}

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (!target.dataset?.drag || !ARROWS[key] || event.altKey || event.metaKey) return;
  event.preventDefault();
  const step = target.parentElement.dataset.step * target.parentElement.clientWidth;
  moveBy(target, ARROWS[key][0] * step, ARROWS[key][1] * step);
});

// Events.

clock.addEventListener("message", look);
addEventListener("beforeunload", sendOnLeaving);
addEventListener("pagehide", sendOnLeaving);
addEventListener("resize", fit);

addEventListener("DOMContentLoaded", () => {
  loadBox();
  look();
});

addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
  else document.fonts.ready.then(fit);
});

addEventListener("input", (event) => {
  if (event.target.dataset.saved !== undefined) unsent.add(event.target);
  showState();
});

addEventListener("change", (event) => {
  if (event.target.dataset.do) send(event.target.dataset.do);
  else if (unsent.size) send();
});

// A field that is typed in and put back as it was gets no change event.
addEventListener("focusout", (event) => unsent.has(event.target) && send());

addEventListener("submit", (event) => {
  event.preventDefault();
  press(event.submitter);
});

// The second half of a double-click on a button would land on whatever the first put in its place.
let firstClickActed = true;

for (const type of ["mousedown", "click"]) {
  const ignoreSecondClick = (event) => {
    if (event.detail === 1) firstClickActed = Boolean(event.target.closest("button, a"));
    if (event.detail < 2 || !firstClickActed) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener(type, ignoreSecondClick, { capture: true });
}

addEventListener("click", (event) => {
  const target = event.target.closest("button, a");
  if (target?.id === "theme") {
    storage().theme = root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
  } else if (target?.matches("[data-copy]")) {
    copy(target);
  } else if (target?.matches("[data-dismiss]")) {
    target.closest(".message").remove();
  } else if (target?.matches("[data-show]")) {
    goTo(document.getElementsByName(target.dataset.show)[0]);
  } else if (target?.matches("[data-in-place]")) {
    event.preventDefault();
    history.replaceState(null, "", target.href);
    send("show");
  } else if (target?.matches("a:not([target])") && !target.hash && (sending || unsent.size)) {
    event.preventDefault(); // A field that was just left is saved first.
    const address = target.href;
    send().then(() => {
      isLeaving = !unsent.size;
      showState();
      location.assign(address);
    });
  }
});

// A browser brings only a text box's first line into view, and may leave the rest under a bar.
addEventListener("keyup", (event) => event.key === "Tab" && event.target.scrollIntoView({ block: "nearest" }));

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Enter" && target.matches("input:not([type=file])")) {
    event.preventDefault(); // The form's first button is not what Enter means.
    if (isChanged(target)) unsent.add(target);
    send();
    document.getElementById(target.dataset.then)?.focus({ preventScroll: true });
  }
  if (takesText(target) || event.ctrlKey || event.metaKey || event.altKey) return;
  if (pressed?.matches(".add") && key.length === 1) {
    typedAhead += key;
    return event.preventDefault();
  }
  if (event.repeat) return key === "Enter" && event.preventDefault();
  const shortcut = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === key);
  if (!shortcut) return;
  event.preventDefault();
  if (shortcut.matches("input")) goTo(shortcut);
  else shortcut.click();
});
