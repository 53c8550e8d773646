// Plays the pictures' own animation. A pause holds the frame that is showing.
const pictures = [...document.querySelectorAll("svg[role=img]")];
const [button, slider] = document.querySelectorAll("button, input");
const changes = document.querySelectorAll("[begin]");
const seconds = changes[0].getSimpleDuration();
let wanted = !matchMedia("(prefers-reduced-motion: reduce)").matches;
let inView = true;
let following;

function showTime() {
  slider.value = pictures[0].getCurrentTime() % seconds;
}

function update() {
  const running = wanted && inView;
  for (const picture of pictures) running ? picture.unpauseAnimations() : picture.pauseAnimations();
  clearInterval(following);
  if (running) following = setInterval(showTime, 100);
  button.classList.toggle("playing", wanted);
  button.lastElementChild.textContent = wanted ? button.dataset.pause : button.dataset.play;
}

function seek(time) {
  for (const picture of pictures) picture.setCurrentTime(time);
}

button.addEventListener("click", () => {
  wanted = !wanted;
  update();
});
slider.addEventListener("input", () => {
  wanted = false;
  update();
  seek(Number(slider.value));
});
new IntersectionObserver((seen) => {
  inView = seen.at(-1).isIntersecting;
  update();
}).observe(document.body);

// The pictures wait for this, so that nothing moves where it could not be paused.
for (const change of changes) change.setAttribute("begin", "0s");
slider.max = seconds - 0.01;
button.parentElement.hidden = false;
update();
