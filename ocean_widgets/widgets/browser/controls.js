// The bar above the picture: the buttons, the speed and the status.

// The slider's own range is 1 to 60, so that the keyboard and a screen reader deal in steps a second.
class Controls {
  #playing = false;
  #countdown = null;

  constructor(link, picture, onTools) {
    this.link = link;
    this.picture = picture;
    const halt = (name) => () => {
      this.#endCountdown();
      this.#showPlaying(false);
      link.send({ do: name });
    };
    this.play = button("Play", (event) => (this.#playing ? halt("pause")() : this.#start(event)), { class: "ow-play" });
    this.back = button("Back", halt("back"));
    this.speed = html("input", { type: "range", min: 1, max: 60, "aria-label": "Speed", oninput: () => this.#setSpeed() });
    this.rate = html("span", { class: "ow-rate", "aria-hidden": "true" });
    this.tools = button("Tools", onTools, { class: "ow-quiet", "aria-expanded": "false" });
    this.step = html("strong", { class: "ow-step" });
    this.past = html("span", { class: "ow-past", hidden: true });
    this.heads = html("span", { class: "ow-heads" });
    this.element = html(
      "div",
      { class: "ow-bar" },
      html("div", { class: "ow-group" }, this.play, button("Step", halt("step")), this.back, button("Reset", halt("reset"))),
      html("label", { class: "ow-group" }, "Speed", this.speed, this.rate),
      this.tools,
    );
    this.status = html("div", { class: "ow-status" }, this.step, " ", this.past, " ", this.heads);
    for (const name of ["pointermove", "keydown"]) picture.element.addEventListener(name, () => this.#countdown && this.#go());
  }

  update(state, news) {
    if (this.link.isCaughtUp() && !this.#countdown) this.#showPlaying(state.playing);
    if ("speed" in news || "heard" in news) {
      follow(this.speed, state.speed, this.link);
      this.#showSpeed();
    }
    const [first, last] = state.recorded;
    setText(this.step, `Step ${state.step}`);
    this.past.hidden = state.step === last;
    setText(this.past, this.past.hidden ? "" : `replay, ${last - state.step} behind`);
    // Not `disabled`, which would throw the keyboard's focus away.
    this.back.classList.toggle("ow-idle", state.step === first);
    if (news.heads) setText(this.heads, this.#headCount(state));
  }

  #headCount({ heads, about }) {
    const total = heads.reduce((sum, [, count]) => sum + count, 0);
    const all = `${total.toLocaleString("en")} ${about.grid ? "actor" : "sprite"}${total === 1 ? "" : "s"}`;
    const each = heads.map(([name, count]) => `${count.toLocaleString("en")} ${name}`).join(", ");
    return about.grid && total ? `${all}: ${each}` : all;
  }

  #start(event) {
    const { grid, leadIn } = this.link.state.about;
    this.#showPlaying(true);
    if (!grid && event.detail) this.picture.element.focus({ preventScroll: true });
    if (!leadIn || this.link.state.step < this.link.state.recorded[1]) return this.#go();
    const count = (left) => {
      if (!left) return this.#go();
      this.picture.announce(`Bring the pointer here… ${left}`);
      this.#countdown = setTimeout(count, 1000, left - 1);
    };
    count(leadIn);
  }

  #go() {
    this.#endCountdown();
    this.link.send({ do: "play" });
  }

  #endCountdown() {
    clearTimeout(this.#countdown);
    this.#countdown = null;
    this.picture.announce(null);
  }

  #showPlaying(playing) {
    if (playing === this.#playing) return;
    this.#playing = playing;
    const name = playing ? "Pause" : "Play";
    this.play.querySelector("path").setAttribute("d", ICONS[name]);
    setText(this.play.lastChild, name);
  }

  #setSpeed() {
    this.link.merge({ do: "speed", value: this.speed.valueAsNumber });
    this.#showSpeed();
  }

  #showSpeed() {
    setText(this.rate, `${this.speed.value}/s`);
    this.speed.setAttribute("aria-valuetext", `${this.speed.value} steps a second`);
  }
}
