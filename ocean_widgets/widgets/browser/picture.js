// The canvas, and what floats over it: the tooltip, the cell cursor and the countdown.

class Picture {
  constructor(link, canvasView) {
    this.link = link;
    const { grid, noun } = link.state.about;
    // ipycanvas's own listeners swallow every key and the wheel, so its element gets no events at all.
    this.canvas = canvasView.el;
    this.canvas.removeAttribute("tabindex");
    this.canvas.setAttribute("role", "img");
    this.tooltip = html("div", { class: "ow-tooltip", "aria-hidden": "true", hidden: true });
    this.cursor = html("div", { class: "ow-cursor", hidden: true });
    this.banner = html("div", { class: "ow-banner", hidden: true });
    const help = grid
      ? "Arrow keys move a cursor, Enter inspects its cell, and Space picks an actor up or puts it down."
      : "Keys go to the sprites. Tab leaves.";
    this.element = html(
      "div",
      { class: `ow-picture ${grid ? "ow-grid" : "ow-scene"}`, tabindex: 0, role: "application", "aria-label": `The ${noun}. ${help}` },
      this.canvas,
      this.cursor,
      this.tooltip,
      this.banner,
    );
    this.pointer = null;
  }

  update(state, news) {
    if (news.layout) {
      this.element.dataset.layout = JSON.stringify(state.layout);
      this.element.style.width = `${state.layout.width}px`;
      this.element.style.aspectRatio = `${state.layout.width} / ${state.layout.height}`;
    }
    if (this.link.isFitted()) this.element.removeAttribute("aria-busy");
    else this.element.setAttribute("aria-busy", "true");
    if (news.description) this.canvas.setAttribute("aria-label", state.description);
    if ("hover" in news || "playing" in news) this.#placeTooltip();
  }

  // Cells for a grid, the scene's own pixels for a scene; measured afresh, so right at any zoom.
  locate(event) {
    const { layout } = this.link.state;
    const box = this.canvas.getBoundingClientRect();
    return [
      (((event.clientX - box.left) * layout.width) / box.width - layout.margin) / layout.unit,
      (((event.clientY - box.top) * layout.height) / box.height - layout.margin) / layout.unit,
    ];
  }

  pointAt(at) {
    this.pointer = at;
    this.#placeTooltip();
  }

  showCursor(at, carrying = false) {
    this.cursor.hidden = !at;
    if (!at) return;
    const { layout } = this.link.state;
    const [left, top] = this.#shares(at.map(Math.floor));
    const [width, height] = [layout.width, layout.height].map((whole) => `${(100 * layout.unit) / whole}%`);
    Object.assign(this.cursor.style, { left: `${100 * left}%`, top: `${100 * top}%`, width, height });
    this.cursor.classList.toggle("ow-carrying", carrying);
  }

  announce(text) {
    this.banner.hidden = !text;
    setText(this.banner, text ?? "");
  }

  #shares([x, y]) {
    const { width, height, margin, unit } = this.link.state.layout;
    return [(margin + x * unit) / width, (margin + y * unit) / height];
  }

  #placeTooltip() {
    const { hover, playing, about } = this.link.state;
    this.tooltip.hidden = !this.pointer || hover == null || (playing && !about.grid);
    if (this.tooltip.hidden) return;
    setText(this.tooltip, hover);
    const [left, top] = this.#shares(this.pointer);
    // Sliding it by its own width as the pointer crosses keeps it inside the picture.
    const slide = `translate(${-100 * left}%, ${top > 0.25 ? "calc(-100% - 18px)" : "24px"})`;
    Object.assign(this.tooltip.style, { left: `${100 * left}%`, top: `${100 * top}%`, transform: slide });
  }
}
