// A worker that can reach no network, storage or page.
// A worker from a file would ignore the page's policy and share its origin. This one is in a frame that has no origin,
// and it inherits that frame's policy, which allows no request.

/**
 * @typedef {object} Sandbox
 * @property {(message: import("./worker.js").Order) => void} post
 * @property {() => void} destroy Ends the worker. Nothing more is heard from it.
 */

/**
 * @param {Uint8Array[]} script The parts of the worker's script.
 * @param {(message: unknown) => void} onMessage
 * @returns {Sandbox}
 */
export function openSandbox(script, onMessage) {
  const { port1: port, port2: framePort } = new MessageChannel();
  port.onmessage = ({ data }) => onMessage(data);

  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-scripts");
  frame.srcdoc = FRAME;
  frame.addEventListener("load", () => frame.contentWindow?.postMessage(script, "*", [framePort]), { once: true });
  // Yew owns the body.
  document.head.append(frame);

  return {
    post: (message) => port.postMessage(message),
    destroy() {
      port.onmessage = null;
      port.close();
      frame.remove();
    },
  };
}
