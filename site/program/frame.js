// The one script of the sandbox's frame. It starts the worker, and passes messages between that and the page.

addEventListener("message", ({ source, data: script, ports: [page] }) => {
  if (source !== parent) return;
  const fail = () => page.postMessage("failed ");
  // A module worker cannot start from a blob: address in a sandbox, so the script becomes a data: address.
  const reader = new FileReader();
  reader.onerror = fail;
  reader.onload = () => {
    try {
      const worker = new Worker(String(reader.result), { type: "module" });
      worker.onerror = fail;
      worker.onmessage = ({ data }) => page.postMessage(data);
      page.onmessage = ({ data }) => worker.postMessage(data);
    } catch {
      fail();
    }
  };
  reader.readAsDataURL(new Blob(script, { type: "text/javascript" }));
});
