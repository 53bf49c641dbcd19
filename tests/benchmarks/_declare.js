// Taps the tracker's own button for each declaration.
// Returns the milliseconds from each tap to its answer being painted.
async (tracker, declarations) => {
  const makes = (button, wanted) => {
    const said = JSON.parse(button.dataset.action).append?.declarations;
    return said && Object.entries(wanted).every(([name, value]) => said[name] === value);
  };
  const times = [];
  for (const wanted of declarations) {
    const button = [...tracker.querySelectorAll("[data-action]")].find((b) => makes(b, wanted));
    if (!button) throw new Error(`No button declares ${JSON.stringify(wanted)}`);
    const answered = new Promise((done) =>
      tracker.addEventListener("footwork:answered", done, { once: true }),
    );
    const began = performance.now();
    button.click();
    if (tracker.dataset.state !== "loading") throw new Error("The tap was ignored");
    await answered;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    times.push(performance.now() - began);
  }
  return times;
};
