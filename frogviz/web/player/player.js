// One clock drives the pond and the words, so they cannot disagree. Times are in milliseconds.
import { keepReadable } from "./layout.js";

const show = JSON.parse(document.querySelector("script[type]").textContent);
const { takeOffs, rests, duration, frame } = show;
const main = document.querySelector("main");
const pond = main.querySelector(".pond");
const [previous, play, next] = main.querySelectorAll("button");
const slider = main.querySelector("[type=range]");
const counter = main.querySelector("output");
const larger = main.querySelector("a");
const moves = [...main.querySelectorAll(".moves span")];
const counts = [...main.querySelectorAll(".counts i + span")];
const notes = [...main.querySelectorAll(".notes p")];
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const last = takeOffs.length;
const CROUCH = 3 * frame;

let time = 0;
let until = null; // When the clock stops: null while paused, and Infinity while playing.
let currentMove = null; // The move that the words are about.
let inView = true;
let ticking;

const moveAt = (moment) => takeOffs.findLastIndex((takeOff) => takeOff <= moment) + 1;
// The middle of a frame is safe from the rounding of the picture's own times.
const middleOfFrame = (moment) => (Math.floor(moment / frame) + 0.5) * frame;

function showWords(move) {
  counter.textContent = show.counter.replace("{}", move);
  const note = notes.find((each) => Number(each.dataset.move) === move);
  for (const each of notes) each.classList.toggle("now", each === note);
  // A screen reader hears the note with the count.
  if (note) counter.append(" ", Object.assign(document.createElement("span"), { className: "unseen", textContent: note.textContent }));
  slider.value = move;
  slider.setAttribute("aria-valuetext", counter.textContent);
  previous.setAttribute("aria-disabled", move === 0);
  next.setAttribute("aria-disabled", move === last);
  larger.hash = move;
  counts.forEach((count, index) => (count.textContent = show.counts[move][index]));
  moves.forEach((written, index) => written.classList.toggle("later", index >= move));
  const newest = moves[Math.max(move - 1, 0)];
  if (newest) {
    const list = newest.parentElement;
    const line = parseFloat(getComputedStyle(list).lineHeight);
    list.scrollTop = (Math.floor((newest.offsetTop + line / 2) / line) + 1) * line - list.clientHeight;
  }
}

// A picture that is wider than its frame slides along when the frog comes near an edge.
function follow(move) {
  const x = show.landings[pond.dataset.picture][Math.max(move - 1, 0)] * pond.scrollWidth;
  const left = x - pond.clientWidth / 2;
  if (Math.abs(left - pond.scrollLeft) > pond.clientWidth / 4) {
    pond.scrollTo({ left, behavior: calm.matches ? "auto" : "smooth" });
  }
}

function draw() {
  pond.children[pond.dataset.picture].setCurrentTime(time / 1000);
  main.classList.toggle("ended", time >= rests[last]);
  if (currentMove === moveAt(time)) return;
  currentMove = moveAt(time);
  showWords(currentMove);
  follow(currentMove);
}

function tick(before) {
  ticking = requestAnimationFrame((now) => {
    // A tab that has been hidden carries on from where it was.
    time += Math.min(now - (before ?? now), 250);
    if (time >= until) return runFrom(until, null);
    time %= duration;
    draw();
    tick(now);
  });
}

function runFrom(start, end) {
  time = end === null ? middleOfFrame(start) : start;
  until = end;
  const playing = until === Infinity;
  main.classList.toggle("playing", playing);
  play.title = playing ? show.pause : show.play;
  play.setAttribute("aria-label", play.title);
  if (playing) counter.setAttribute("aria-live", "off");
  draw();
  cancelAnimationFrame(ticking);
  if (until !== null && inView) tick();
}

function rest(move) {
  runFrom(rests[Math.max(0, Math.min(move, last))], null);
}

// Forwards, the hop is played. A second press does not wait for the first hop to end.
function step(way) {
  counter.setAttribute("aria-live", "polite");
  const stepping = until !== null && until !== Infinity;
  const move = stepping ? moveAt(until) : currentMove;
  if (way < 0) return rest(move - 1);
  if (!stepping && time < rests[move]) return rest(move);
  if (calm.matches || move === last) return rest(move + 1);
  runFrom(Math.max(rests[move], takeOffs[move] - CROUCH), rests[move + 1]);
}

function playOrPause() {
  if (until === Infinity) runFrom(time, null);
  else runFrom(time >= rests[last] ? 0 : time, Infinity);
}

play.addEventListener("click", playOrPause);
pond.addEventListener("click", playOrPause);
previous.addEventListener("click", () => step(-1));
next.addEventListener("click", () => step(1));
slider.addEventListener("input", () => {
  counter.setAttribute("aria-live", "off"); // The slider speaks for itself.
  rest(slider.valueAsNumber);
});
// Otherwise a screen reader would call out every move.
slider.addEventListener("focus", () => until === Infinity && rest(currentMove));
addEventListener("keydown", (event) => {
  if (event.key === "Escape") parent.postMessage("frogviz:close", "*");
  const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const hasOwnUse = event.target === slider || (event.target === pond && pond.scrollWidth > pond.clientWidth);
  if (!way || hasOwnUse || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  step(way);
});
// Where the full screen is not allowed, the link opens this page in a tab, at the same move.
larger.addEventListener("click", (event) => {
  if (!document.fullscreenEnabled) return;
  event.preventDefault();
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
});
new IntersectionObserver((seen) => {
  inView = seen.at(-1).isIntersecting;
  runFrom(time, until);
}).observe(main);

for (const part of main.querySelectorAll("#still, label")) part.remove();
for (const control of [previous, play, next, slider]) control.hidden = false;
larger.hidden = parent === window && !document.fullscreenEnabled;
main.classList.add("scripted");
for (const picture of pond.children) picture.pauseAnimations();
keepReadable(main, pond, show.sizes, () => {
  currentMove = null;
  draw();
});
const linked = /^#\d+$/.test(location.hash);
if (linked || calm.matches) rest(Number(linked && location.hash.slice(1)));
else runFrom(0, Infinity);
// The pictures' own clocks start only once the page has loaded.
addEventListener("load", draw);
