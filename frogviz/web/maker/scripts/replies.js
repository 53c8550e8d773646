// @ts-check
// Asks frogviz about the form's choices. The preview and the downloads share one reply.

import { choices } from "./choices.js";
import { logo } from "./logo.js";
import { ask } from "./python.js";

/**
 * @typedef {{ name: string, content: Uint8Array<ArrayBuffer> | Blob }} Download
 * @typedef {Record<string, any>} Reply
 *
 * @typedef {object} Job
 * @property {(signal: AbortSignal) => Promise<Reply>} show Previews the choices. The reply may
 *   have `notes`, `commands` and their `needs`, or `empty`, which names a sentence.
 * @property {(call: string, file: string) => Promise<Download | undefined>} make Makes a button's file.
 */

/** @type {Map<string, { question: string, reply: Reply }>} */
const replies = new Map();

/** The job's choices and the logo, as the calls take them. */
export function chosenFields() {
  const fields = choices();
  delete fields.show;
  if (fields.size === "own") fields.size = fields.pixels;
  return { ...fields, logo: logo({ forGame: fields.view === "game" }) };
}

/**
 * Ask Python, unless the fields are as they were.
 * @param {string} call
 * @param {object} fields
 * @param {{ signal?: AbortSignal, libraries?: string[] }} [options]
 * @returns {Promise<Reply>}
 */
export async function replyTo(call, fields, options = {}) {
  options.signal?.throwIfAborted();
  const question = JSON.stringify(fields);
  const last = replies.get(call);
  if (last?.question === question) return last.reply;
  const reply = await ask(call, fields, options);
  replies.set(call, { question, reply });
  return reply;
}
