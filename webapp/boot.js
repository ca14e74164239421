// What the style sheet must know of the address before the first paint, and the start of the offline copy.
{
  const root = document.documentElement;
  const setting = (address, key) => new URLSearchParams(address.replace(/[?#]/g, "&")).getAll(key).pop() ?? "";
  const follow = () => {
    const address = location.search + location.hash;
    root.classList.toggle("embed", /^(1|true)$/.test(setting(address, "embed")));
    root.classList.toggle("linked", address.includes("="));
    root.dataset.theme = setting(address, "theme");
  };
  follow();
  addEventListener("hashchange", follow);
  // A saved file has its theme in its own state, and not yet in its address.
  addEventListener("trellis-change", ({ target, detail }) => {
    const mayDiffer = root.dataset.theme || detail.link.includes("theme=");
    if (mayDiffer && target.hasAttribute("address")) root.dataset.theme = setting(detail.link, "theme");
  });

  const script = document.currentScript.src;
  if (script.startsWith("http") && top === self && !root.classList.contains("embed")) {
    // After a pause, so that storing the site never competes with the page. It may be refused, and that is no fault.
    const register = async () => navigator.serviceWorker.register(new URL("../sw.js", script));
    addEventListener("load", () => setTimeout(() => register().catch(() => {}), 2000));
  }
}
