// @ts-check
// A film as MP4. The browser's own encoder makes the H.264, and Mediabunny the file.

import { Failure } from "./page.js";

const BITS_A_PIXEL = 0.15;
const SECONDS_BETWEEN_KEY_FRAMES = 20;

/** @type {(projector: import("./film.js").Projector, mediabunny: any) => Promise<Blob>} */
export async function asVideo(projector, { BufferTarget, CanvasSource, Mp4OutputFormat, Output, canEncodeVideo }) {
  const { canvas } = projector.context;
  const { width, height } = canvas;
  const { tick } = projector.film;
  const frameRate = 1000 / tick;
  const bitrate = Math.ceil(width * height * frameRate * BITS_A_PIXEL);
  if (!(await canEncodeVideo("avc", { width, height, bitrate }))) {
    throw new Failure((await canEncodeVideo("avc")) ? "videoSize" : "noVideo");
  }
  const format = new Mp4OutputFormat({ fastStart: "in-memory" });
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec: "avc", bitrate, keyFrameInterval: SECONDS_BETWEEN_KEY_FRAMES });
  output.addVideoTrack(source, { frameRate });
  await output.start();
  try {
    let number = 0;
    // Editors and social sites want a steady rate, so a frame that is held is repeated.
    for await (const { delay } of projector.frames(tick)) await source.add((tick * number++) / 1000, delay / 1000);
    await output.finalize();
  } catch (error) {
    await output.cancel();
    throw error;
  }
  return new Blob([output.target.buffer]);
}
