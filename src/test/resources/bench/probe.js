// Runs before a page's own scripts, and times the page from inside: a driver's round trips would swamp the figures.
window.bench = (() => {
  const MOVES = 20;
  const PATIENCE = 1000;
  const tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: "longtask" });

  const frame = () => new Promise(requestAnimationFrame);
  // A message sent from an animation frame arrives once that frame's style, layout and paint are done.
  const painted = () => new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => resolve(performance.now());
    channel.port2.postMessage(0);
  });
  const host = () => document.querySelector("trellis-demo");
  const find = (selector) => [...host().shadowRoot.querySelectorAll(selector)].find((e) => e.checkVisibility());
  const percentile = (times) => times.sort((a, b) => a - b)[Math.ceil(0.95 * times.length) - 1];
  const longest = (since) => tasks.filter((task) => task.startTime >= since).map((task) => task.duration)
    .sort((a, b) => b - a)[0];

  async function settled() {
    while (!/ready|error/.test(host()?.dataset.trellisState)) await frame();
    return painted();
  }
  const interactive = location.hash ? settled() : undefined;

  async function repeat(move) {
    const times = [];
    for (const end = performance.now() + PATIENCE; times.length < MOVES && performance.now() < end; ) {
      await frame();
      const start = performance.now();
      move(times.length);
      times.push(await settled() - start);
    }
    return percentile(times);
  }

  const send = (target, type) => target.dispatchEvent(new Event(type, { bubbles: true, composed: true }));

  /** Sweeps the first slider out and back over a tenth of its range, staying near the preset's value. */
  async function slider() {
    const range = find(".control [type=range]");
    if (!range) return undefined;
    const [from, span] = [+range.value, range.max - range.min];
    const stride = Math.max(+range.step || 0, span / 50) * (from - range.min > span / 2 ? -1 : 1);
    range.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, composed: true }));
    const time = await repeat((i) => {
      range.value = from + stride * (5 - Math.abs(5 - ((i + 1) % 10)));
      send(range, "input");
    });
    range.value = from;
    send(range, "input");
    send(range, "pointerup");
    send(range, "change");
    await settled();
    return time;
  }

  async function drag() {
    const handle = find(".handle[data-drag]") ?? find(".scrub");
    if (!handle) return undefined;
    const box = handle.getBoundingClientRect();
    const point = (target, type, offset) => target.dispatchEvent(new PointerEvent(type, {
      bubbles: true, pointerId: 1, pointerType: "mouse",
      clientX: box.x + box.width / 2 + offset, clientY: box.y + box.height / 2 + offset,
    }));
    point(handle, "pointerdown", 0);
    const stage = find(".stage");
    const time = await repeat((i) => point(stage, "pointermove", 4 + 2 * Math.abs(10 - (i % 20))));
    point(stage, "pointerup", 0);
    await settled();
    return time;
  }

  /** Frames in which the demo was not waiting for a result. */
  async function play() {
    if (!find("[data-action=play]")) return undefined;
    find("[data-action=first]").click();
    await settled();
    find("[data-action=play]").click();
    const start = await frame();
    let [frames, now] = [0, start];
    while (now - start < 500) {
      now = await frame();
      frames += host().dataset.trellisState === "ready";
    }
    return frames / (now - start) * 1000;
  }

  return {
    async use() {
      const loaded = await interactive;
      const refusal = find("[role=alert]");
      if (refusal) throw new Error(refusal.textContent);
      await document.fonts.ready;
      await frame();
      const since = await painted();
      return { interactive: loaded, play: await play(), slider: await slider(), drag: await drag(), longest: longest(since) };
    },
    async scroll() {
      await document.fonts.ready;
      const since = await frame();
      const gaps = [];
      for (let before = since, top = -1; scrollY > top && before - since < 20_000; ) {
        top = scrollY;
        scrollBy({ top: 100, behavior: "instant" });
        const now = await frame();
        gaps.push(now - before);
        before = now;
      }
      await new Promise((resolve) => setTimeout(resolve, 1000));
      const demos = document.querySelectorAll("trellis-demo[data-trellis-state=ready]").length;
      return { demos, frame: percentile(gaps), longest: longest(since) };
    },
  };
})();
