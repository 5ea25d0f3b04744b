// The drawer that Tools opens, and the sliders that `show` asks for.

class Tools {
  inspecting = false;
  #awaitingCode = false;

  constructor(link, picture) {
    this.link = link;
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
    const inspect = button("Inspect", () => this.#toggleInspecting(inspect, picture), { "aria-pressed": "false" });
    const copy = button("Copy as code", () => {
      this.#awaitingCode = true;
      link.send({ do: "code" });
    });
    this.code = html("textarea", { readonly: true, rows: 7, spellcheck: "false", "aria-label": "Code for this layout", hidden: true });
    this.tip = html("p", { class: "ow-tip", role: "status" }, link.state.about.grid && GRID_TIP);
    this.element = html(
      "div",
      { class: "ow-tools ow-card", hidden: true },
      html("label", { class: "ow-group ow-timeline" }, "Timeline", this.first, this.timeline, this.last),
      html(
        "div",
        { class: "ow-bar" },
        html("form", { class: "ow-group", onsubmit: jump }, html("button", {}, "Run"), count, "steps"),
        this.chart,
        link.state.about.grid ? copy : inspect,
      ),
      this.code,
      this.tip,
    );
  }

  update(state, news) {
    const [first, last] = state.recorded;
    if (news.recorded) {
      Object.assign(this.timeline, { min: first, max: last });
      setText(this.first, `${first}`);
      setText(this.last, `${last}`);
    }
    follow(this.timeline, state.step, this.link);
    if ("chart" in news) this.chart.setAttribute("aria-pressed", `${Boolean(state.chart)}`);
    if (news.code?.[1] && this.#awaitingCode) this.#offer(state.code[1]);
  }

  async #offer(code) {
    this.#awaitingCode = false;
    Object.assign(this.code, { value: code, hidden: false });
    try {
      await navigator.clipboard.writeText(code);
      setText(this.tip, "Copied. Paste it into a new cell.");
    } catch {
      this.code.select();
      setText(this.tip, "Press Ctrl+C to copy this, then paste it into a new cell.");
    }
  }

  #toggleInspecting(toggle, picture) {
    this.inspecting = !this.inspecting;
    toggle.setAttribute("aria-pressed", `${this.inspecting}`);
    picture.element.classList.toggle("ow-inspecting", this.inspecting);
    setText(this.tip, this.inspecting ? "Click a sprite to inspect it, or press Enter on the picture for each in turn." : "");
    if (!this.inspecting) this.link.send({ do: "close" });
  }
}

const GRID_TIP = "Click an actor to inspect it, drag it to move it, or click an empty cell to add one.";

class Sliders {
  #rows = [];
  #made = "";

  constructor(link) {
    this.link = link;
    this.element = html("div", { class: "ow-sliders ow-card", hidden: true });
  }

  update({ sliders }, news) {
    if (!news.sliders && !news.heard) return;
    const wanted = JSON.stringify(sliders.map(({ value, ...fixed }) => fixed));
    if (wanted !== this.#made) {
      this.#made = wanted;
      this.#rows = sliders.map((slider, index) => this.#row(slider, index));
      this.element.replaceChildren(...this.#rows.map((row) => row.element));
      this.element.hidden = !sliders.length;
    }
    sliders.forEach(({ value }, index) => {
      follow(this.#rows[index].input, value, this.link);
      if (this.link.isCaughtUp()) setText(this.#rows[index].shown, `${+value.toPrecision(4)}`);
    });
  }

  #row({ label, value, low, high, step }, index) {
    const shown = html("span", { "aria-hidden": "true" }, `${+value.toPrecision(4)}`);
    const oninput = () => {
      setText(shown, input.value);
      this.link.merge({ do: "slide", index, value: input.valueAsNumber });
    };
    const input = html("input", { type: "range", min: low, max: high, step, value, oninput });
    return { input, shown, element: html("label", {}, html("code", {}, label), shown, input) };
  }
}
