// Runs inline, before anything loads, in syntax that any browser reads.
(function () {
  var root = document.documentElement;

  // The policy names this origin, because in a sandboxed frame WebKit's 'self' matches nothing.
  var here = "'self'" +
    (/^[\w.:-]+$/.test(location.host) ? " " + location.protocol + "//" + location.host : "");
  // An invite names its own relays, so any may be needed. Only a socket is allowed to them.
  var relays = root.hasAttribute("data-relays") ? " wss: ws://127.0.0.1:* ws://localhost:*" : "";
  var policy = document.createElement("meta");
  policy.httpEquiv = "Content-Security-Policy";
  policy.content = "default-src " + here + "; script-src " + here + " 'wasm-unsafe-eval'; " +
    "img-src " + here + " data:; connect-src " + here + relays + "; object-src 'none'; base-uri 'none'; form-action 'none'";
  document.head.appendChild(policy);

  if (/[?&]embed=1(&|$)/i.test(location.search)) root.setAttribute("data-embed", "");

  try {
    new RegExp("(?<=a)");
    // A function that takes an externref and catches an exception, as Pyodide's do.
    var probe = [0,97,115,109,1,0,0,0,1,5,1,96,1,111,0,3,2,1,0,10,8,1,6,0,6,64,25,11,11];
    if (WebAssembly.validate(new Uint8Array(probe)) && window.structuredClone &&
        window.HTMLDialogElement && CSS.supports("container-type", "size") &&
        CSS.supports("selector(:has(*))")) {
      return;
    }
  } catch (error) { /* Too old: say so below. */ }
  root.setAttribute("data-unsupported", "");
  document.addEventListener("DOMContentLoaded", function () {
    document.getElementById("loading").className = "failed";
    document.getElementById("status").textContent =
      "This browser is too old to run the game, or has WebAssembly switched off. " +
      "It needs Chrome or Edge 112, Firefox 121, Safari 16.4, or newer.";
  });
})();
