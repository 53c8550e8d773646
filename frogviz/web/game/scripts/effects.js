// Ripples and confetti. The style sheet moves them, and each removes itself.

const SVG = "http://www.w3.org/2000/svg";
const PETALS = 44;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function addSvg(parent, tag, attributes = {}) {
  const element = parent.appendChild(document.createElementNS(SVG, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

const removeAfterAnimation = (element) => element.addEventListener("animationend", () => element.remove());

export function ripple(water, { x, y }, { width, height }) {
  if (prefersStillness()) return;
  removeAfterAnimation(addSvg(water, "ellipse", { class: "ripple", cx: x, cy: y, rx: width / 2, ry: height / 2 }));
}

export function confetti(pond) {
  if (prefersStillness()) return;
  for (let count = 0; count < PETALS; count++) {
    const petal = pond.appendChild(document.createElement("i"));
    petal.className = "petal";
    for (const name of ["--spot", "--drift", "--wait"]) petal.style.setProperty(name, Math.random());
    removeAfterAnimation(petal);
  }
}
