// The page's one conversation with a Player, shared by every cell that shows it.

const ACKNOWLEDGE_MS = 40;
const MERGE_MS = 25;
const MOST_UNHEARD = 8;
const SILENCE_MS = 1500;
const MOST_QUEUED = 4;

// Settles just after the screen's next refresh, or soon anyway in a hidden tab, which has none.
const screenRefresh = () =>
  new Promise((done) => {
    requestAnimationFrame(() => setTimeout(done));
    setTimeout(done, 40);
  });

class Link {
  state = {};
  #views = new Set();
  #page = Math.random();
  #count = 0; // messages sent, which the kernel echoes as `heard`
  #commanded = 0;
  #merged = new Map();
  #number = 0;
  #queued = 0; // pictures that have arrived, and wait to be painted
  #painted = 0;
  #acknowledged = 0;
  #times = { acknowledged: 0, merged: 0, note: 0, greeted: 0 };
  #greeting = 0;
  #frame = null;
  #room = "";

  // Notes ride in the canvas's own messages. Each is shown once ipycanvas has painted its picture.
  constructor(model, canvas) {
    this.model = model;
    this.canvas = canvas;
    this.#take(model.get("opening"));
    const painter = canvas.get("_canvas_manager");
    painter.on("msg:custom", ({ note }) => {
      if (note.picture) this.#queued += 1;
      painter.currentProcessing = painter.currentProcessing.catch(console.error).then(() => {
        this.#take(note);
        // A network delivers pictures in bursts. Painted as they came, most would never reach the screen.
        if (note.picture && --this.#queued < MOST_QUEUED) return screenRefresh();
      });
    });
    canvas.on("comm_live_update", () => this.#notify({ lost: !canvas.comm_live }));
  }

  join(view, signal) {
    this.#views.add(view);
    view.update(this.state, this.state);
    const heartbeat = setInterval(() => this.#wake(), 500);
    signal.addEventListener("abort", () => {
      this.#views.delete(view);
      clearInterval(heartbeat);
    });
  }

  send(message) {
    this.#sendMerged();
    this.#post(message);
    this.#commanded = this.#count;
  }

  // For pointers and sliders, where only the latest value matters: a busy kernel gets no queue of them.
  merge(message) {
    this.#merged.set(`${message.do}${message.index ?? ""}`, message);
    this.#offerMerged();
    this.#wake();
  }

  isCaughtUp() {
    const waiting = [...this.#merged.keys()].some((name) => name !== "point");
    return !waiting && this.#heard() >= this.#commanded;
  }

  // Has the picture been painted for the room that this page has?
  isFitted() {
    const { width, height, ratio } = this.state.room;
    const wanted = JSON.parse(this.#room || "{}");
    return wanted.width === width && wanted.height === height && wanted.ratio === ratio && this.#painted > 0;
  }

  // Two cells of different widths share one canvas, painted for the larger.
  resized() {
    const rooms = [...this.#views].map((view) => view.room()).filter((room) => room.width > 0);
    if (!rooms.length) return;
    const room = rooms.reduce((a, b) => (b.width > a.width ? b : a));
    if (JSON.stringify(room) === this.#room) return;
    this.#room = JSON.stringify(room);
    this.#notify({});
    this.#greet();
  }

  #heard() {
    const [page, count] = this.state.heard ?? [];
    return page === this.#page ? count : page === undefined ? 0 : this.#count;
  }

  #greet() {
    if (!this.#room) return;
    this.#times.greeted = performance.now();
    this.#greeting = this.#count + 1;
    this.merge({ do: "hello", room: JSON.parse(this.#room) });
  }

  // Every message acknowledges what has been painted. Each costs three on the wire, so fewer is faster.
  #post(message) {
    this.#acknowledged = this.#painted;
    this.#times.acknowledged = performance.now();
    try {
      const stamped = message && { ...message, stamp: [this.#page, ++this.#count] };
      this.model.send({ ...stamped, painted: this.#painted });
    } catch {
      this.#notify({ lost: true });
    }
  }

  #offerMerged() {
    const waited = performance.now() - this.#times.merged;
    const keepingUp = this.#count - this.#heard() < MOST_UNHEARD;
    if (waited >= (keepingUp ? MERGE_MS : 10 * SILENCE_MS)) this.#sendMerged();
  }

  #sendMerged() {
    for (const message of this.#merged.values()) {
      this.#post(message);
      this.#times.merged = performance.now();
      if (message.do !== "point") this.#commanded = this.#count;
    }
    this.#merged.clear();
  }

  #take(note) {
    const missed = this.#number && note.number > this.#number + 1 && !("about" in note);
    this.#number = note.number;
    this.#times.note = performance.now();
    if (note.picture) this.#painted = note.number;
    this.#notify({ ...note, lost: false });
    if (missed) this.#greet();
    this.#wake();
  }

  #notify(news) {
    Object.assign(this.state, news);
    for (const view of this.#views) view.update(this.state, news);
  }

  // Acknowledging unprompted only from an animation frame is what stops the clock in a hidden or closed tab.
  #wake() {
    this.#frame ??= requestAnimationFrame(() => {
      this.#frame = null;
      if (document.hidden || ![...this.#views].some((view) => view.isShowing())) return;
      const now = performance.now();
      this.#offerMerged();
      if (this.#painted > this.#acknowledged && now - this.#times.acknowledged >= ACKNOWLEDGE_MS) this.#post();
      this.#mendSilence(now);
      if (this.#painted > this.#acknowledged || this.#merged.size) this.#wake();
    });
  }

  // A dropped connection loses messages, and then each end waits for the other. A slow step or a busy kernel
  // sounds the same, so an unanswered greeting is repeated only rarely.
  #mendSilence(now) {
    const expecting = this.state.playing || this.#heard() < this.#commanded;
    const patience = this.#heard() >= this.#greeting ? SILENCE_MS : 4 * SILENCE_MS;
    const { note, greeted, merged } = this.#times;
    if (expecting && !this.state.lost && now - note > SILENCE_MS && now - greeted > patience && now - merged > MERGE_MS) {
      this.#greet();
      this.#sendMerged();
    }
  }
}
