// The row that Tools opens, and the panel for Copy as code.

const GRID_TIP = "Click an actor to inspect it, drag it to move it, or click an empty square to add one.";
const GRID_GAME_TIP = "While it plays, clicks go to the game. Pause, or press Inspect, to inspect an actor or to move it.";
const INSPECT_TIP = "Click a sprite to inspect it, or press Enter on the picture for each in turn.";

class Tools {
  inspecting = false;

  constructor(link, overlay, codePanel) {
    Object.assign(this, { link, overlay });
    const { grid } = link.state.about;
    const seek = () => link.merge({ do: "seek", step: this.timeline.valueAsNumber });
    this.timeline = html("input", { type: "range", "aria-label": "Timeline", oninput: seek });
    this.first = html("span");
    this.last = html("span");
    const count = html("input", { type: "number", min: 1, max: 100000, value: 100, required: true, "aria-label": "Steps to run" });
    const jump = (event) => {
      event.preventDefault();
      link.send({ do: "jump", count: count.valueAsNumber });
    };
    this.chart = button("Chart", () => link.send({ do: "chart", on: !link.state.chart }));
    this.inspect = button("Inspect", () => this.#setInspecting(!this.inspecting), { "aria-pressed": "false" });
    this.tip = html("p", { class: "ow-tip", role: "status" });
    this.element = html(
      "div",
      { class: "ow-tools", hidden: true },
      html("label", { class: "ow-group ow-timeline" }, "Timeline", this.first, this.timeline, this.last),
      html("form", { class: "ow-group", onsubmit: jump }, html("button", {}, "Run"), count, "steps"),
      html("div", { class: "ow-group" }, this.chart, grid && button("Copy as code", () => codePanel.ask()), this.inspect),
      this.tip,
    );
  }

  // Returns whether it is now open. Inspect ends with it, since nothing would then show how to steer again.
  toggle() {
    this.element.hidden = !this.element.hidden;
    if (this.inspecting) this.#setInspecting(false);
    this.update(this.link.state, this.link.state);
    return !this.element.hidden;
  }

  update(state, news) {
    if (this.element.hidden) return;
    const [first, last] = state.recorded;
    if (news.recorded) {
      Object.assign(this.timeline, { min: first, max: last });
      setText(this.first, `${first}`);
      setText(this.last, `${last}`);
    }
    setSlider(this.timeline, state.step, this.link);
    if (news.game) {
      this.inspect.hidden = state.about.grid && !state.game.clicks;
      this.#showTip();
    }
    if ("chart" in news) this.chart.setAttribute("aria-pressed", `${Boolean(state.chart)}`);
  }

  #setInspecting(inspecting) {
    this.inspecting = inspecting;
    this.inspect.setAttribute("aria-pressed", `${inspecting}`);
    this.overlay.element.classList.toggle("ow-inspecting", inspecting);
    this.overlay.hint.hidden = !inspecting;
    this.#showTip();
    if (!inspecting) this.link.send({ do: "close" });
  }

  #showTip() {
    const { about, game } = this.link.state;
    if (about.grid) setText(this.tip, game.clicks && !this.inspecting ? GRID_GAME_TIP : GRID_TIP);
    else setText(this.tip, this.inspecting ? INSPECT_TIP : "");
  }
}

// The kernel withdraws the code when the picture changes, so "Copied" is never shown for an old layout.
class CodePanel {
  #asked = false;

  constructor(link, focusPicture) {
    Object.assign(this, { link, focusPicture });
    this.code = html("textarea", { readonly: true, spellcheck: "false", "aria-label": "Code for this layout" });
    this.notice = html("span", { role: "status" });
    const close = iconButton("Close", () => this.#close(), { class: "ow-icon ow-quiet", "aria-label": "Close the code" });
    const heading = html("div", { class: "ow-heading" }, this.notice, close);
    this.element = html("div", { class: "ow-copied ow-panel", hidden: true }, heading, this.code);
  }

  needs() {
    return { width: 20, height: 9, tallest: 16, weight: 0.7 };
  }

  ask() {
    this.#asked = true;
    this.link.send({ do: "code" });
  }

  update({ code }, news) {
    if (!("code" in news)) return;
    if (!code) this.#close();
    else if (this.#asked) this.#copy(code[1]);
  }

  #close() {
    if (this.element.contains(document.activeElement)) this.focusPicture();
    this.element.hidden = true;
    setText(this.notice, "");
  }

  async #copy(code) {
    this.#asked = this.element.hidden = false;
    this.code.value = code;
    let words = "Copied. Paste it into a new cell.";
    try {
      await navigator.clipboard.writeText(code);
    } catch {
      this.code.focus({ preventScroll: true });
      this.code.select();
      words = "Press Ctrl+C to copy this, then paste it into a new cell.";
    }
    if (this.element.hidden) return;
    setText(this.notice, words);
    this.notice.scrollIntoView({ block: "nearest" });
  }
}
