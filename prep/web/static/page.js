// Sends what the GM changes, and shows the page that the server answers with. No rule of any game is here.
"use strict";

const LOOK_EVERY = 1000; // Milliseconds between asking whether the file has changed.
const root = document.documentElement;
root.dataset.theme = localStorage.theme || (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");

const page = () => document.getElementById("page");
const valueOf = (control) => (control.type === "checkbox" && !control.checked ? "" : control.value);

const typedSince = new WeakSet(); // Controls that were typed into since they were last sent.

function isChanged(control) {
  const isCandidate = control?.dataset?.saved !== undefined && (control.type !== "radio" || control.checked);
  return isCandidate && valueOf(control) !== control.dataset.saved;
}

// Requests go one at a time, so that each is made from the page that the last one left.
let queue = Promise.resolve();
let waiting = 0;
let refusals = 0;

function inTurn(work) {
  const refusalsBefore = refusals;
  waiting += 1;
  queue = queue
    .then(() => refusals === refusalsBefore && work())
    .catch(() => (document.getElementById("offline").hidden = false))
    .finally(() => (waiting -= 1) || root.removeAttribute("aria-busy"));
}

function send(button) {
  const { id, value: action } = button ?? {};
  const address = button?.dataset?.address;
  const stop = page().dataset.stop;
  root.setAttribute("aria-busy", "true");
  inTurn(async () => {
    const changed = [...page().elements].filter(isChanged);
    if (page().dataset.stop !== stop || !(action || changed.length)) return;
    changed.forEach((control) => typedSince.delete(control));
    const body = new FormData();
    for (const control of [...changed, ...page().querySelectorAll("[data-always]")]) body.set(control.name, valueOf(control));
    for (const picker of page().querySelectorAll("[type=file]")) {
      for (const file of picker.files) body.append(picker.name, file);
      picker.value = "";
    }
    body.set("revision", page().dataset.revision);
    body.set("do", action ?? "");
    document.getElementById(id)?.classList.add("working");
    await show(await fetch(address ?? location.href, { method: "POST", body }));
    if (action) page().querySelector("p.error")?.scrollIntoView({ block: "center" });
    if (page().dataset.stop !== stop) {
      scrollTo(0, 0);
      document.getElementById("heading")?.focus({ preventScroll: true });
    }
  });
}

async function show(response) {
  document.getElementById("offline").hidden = response.status !== 403;
  if (response.status === 204 || response.status === 403) return;
  if (response.redirected) return location.assign(response.url);
  const next = new DOMParser().parseFromString(await response.text(), "text/html");
  const isRefused = response.status === 409;
  if (isRefused) refusals += 1;
  document.title = next.title;
  Idiomorph.morph(page(), next.getElementById("page"), {
    callbacks: {
      beforeAttributeUpdated: (name, node, change) => !(name === "open" && change === "remove"),
      beforeNodeMorphed(old, fresh) {
        if (old.dataset?.load && old.id === fresh.id) return false;
        // What was typed while the answer was on its way stays, to be sent in its turn.
        const isNewer = typedSince.has(old) && isChanged(old);
        if (isRefused || !isNewer || old.name !== fresh.name) return true;
        old.dataset.saved = fresh.dataset.saved;
        return false;
      },
    },
  });
  loadOdds();
}

let oddsAsked = 0;

async function loadOdds() {
  const box = document.querySelector("[data-load]");
  const revision = page().dataset.revision;
  if (!box || box.dataset.of === revision) return;
  const turn = (oddsAsked += 1);
  box.classList.add("stale");
  const response = await fetch(box.dataset.load);
  const html = await response.text();
  if (turn !== oddsAsked || !response.ok) return;
  box.innerHTML = html;
  box.dataset.of = revision;
  box.classList.remove("stale");
}

function look() {
  if (waiting || !page().dataset.revision || isChanged(document.activeElement)) return;
  const address = new URL(location.href);
  address.searchParams.set("seen", page().dataset.revision);
  inTurn(async () => {
    const response = await fetch(address);
    // Some editors take the file away for a moment as they save it.
    if (response.status !== 404 && !isChanged(document.activeElement)) await show(response);
  });
}

async function copy(button) {
  await navigator.clipboard.writeText(button.dataset.copy);
  button.textContent = "Copied";
  setTimeout(() => (button.textContent = "Copy"), 1500);
}

addEventListener("DOMContentLoaded", () => {
  loadOdds();
  setInterval(look, LOOK_EVERY);
});

addEventListener("input", (event) => typedSince.add(event.target));

addEventListener("change", (event) => {
  if (event.target.type === "file") send({ value: "sheets" });
  else if (event.target.dataset.saved !== undefined) send();
});

addEventListener("submit", (event) => {
  event.preventDefault();
  if (!event.submitter.classList.contains("working")) send(event.submitter);
});

addEventListener("click", (event) => {
  const target = event.target.closest("button, a");
  if (target?.id === "theme") {
    localStorage.theme = root.dataset.theme = root.dataset.theme === "dark" ? "light" : "dark";
  } else if (target?.matches("[data-copy]")) {
    copy(target);
  } else if (target?.matches("[data-dismiss]")) {
    target.closest(".message").remove();
  } else if (target?.matches("[data-in-place]")) {
    event.preventDefault();
    history.replaceState(null, "", target.href);
    send({ value: "show" });
  } else if (target?.matches("a:not([target])") && !target.hash && waiting) {
    event.preventDefault(); // A field that was just left is saved first.
    queue.then(() => location.assign(target.href));
  }
});

addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.matches("input:not([type=file])")) {
    event.preventDefault(); // The form's first button is not what Enter means.
    send();
    if (event.target.dataset.key) document.getElementById("heading").focus({ preventScroll: true });
  }
  const isTyping = event.target.matches("input:not([type=radio], [type=checkbox]), textarea, select");
  if (isTyping || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  const shortcut = [...document.querySelectorAll("[data-key]")].find((each) => each.dataset.key === event.key);
  if (!shortcut) return;
  event.preventDefault();
  if (shortcut.matches("input")) {
    shortcut.focus();
    shortcut.select();
  } else {
    shortcut.click();
  }
});
