// Messages from the kernel, taken in order, with one picture to each refresh of the screen.

// A network delivers pictures in bursts. Painted as they came, most would never reach the screen.
const MOST_QUEUED = 4;
// At the screen's own speed a queue never drains, and is only delay. After so many refreshes it is skipped.
const MOST_LATE = 30;
// A glide is painted at every second refresh of a usual screen. At every one, a slow ocean drains a battery as a game does.
const GLIDE_GAP_MS = 25;

class PictureQueue {
  hasPainted = false;
  #waiting = [];
  #pictures = 0; // how many of those waiting have a picture
  #late = 0; // refreshes in a row that have left a picture waiting
  #painter = null;
  #isUnpainted = false; // the painter holds a picture that is not on the screen
  #isRunning = false;
  #refresh = null; // settles the wait for the next refresh
  #isRefreshAsked = false;
  #paintedAt = 0; // the time of the last refresh that was used

  // `take(message, wasUsable)` gets every message, once its picture has been painted or skipped.
  constructor(take, onPainted) {
    this.take = take;
    this.onPainted = onPainted;
  }

  start(painter) {
    this.#painter = painter;
    this.#run();
  }

  add(message, data) {
    this.#waiting.push([message, data]);
    if (message.picture) this.#pictures += 1;
    if (this.#isBehind()) this.#refresh?.(false); // a hidden tab has no refreshes
    this.#run();
  }

  #isBehind() {
    return this.#pictures > (this.#late > MOST_LATE ? 1 : MOST_QUEUED) || this.#waiting.length > 10 * MOST_QUEUED;
  }

  #nextRefresh() {
    const onRefresh = (time) => {
      if (this.#painter.isGliding && !this.#waiting.length && time - this.#paintedAt < GLIDE_GAP_MS) return requestAnimationFrame(onRefresh);
      [this.#isRefreshAsked, this.#paintedAt] = [false, time];
      this.#refresh?.(true);
    };
    if (!this.#isRefreshAsked) requestAnimationFrame(onRefresh);
    this.#isRefreshAsked = true;
    return new Promise((done) => (this.#refresh = done));
  }

  async #run() {
    if (this.#isRunning || !this.#painter) return;
    this.#isRunning = true;
    while (this.#waiting.length || this.#isUnpainted) {
      const needsRefresh = this.#isUnpainted || this.#pictures > 0;
      const mayPaint = needsRefresh && !this.#isBehind() && (await this.#nextRefresh());
      await this.#advance(mayPaint).catch(console.error);
    }
    this.#isRunning = false;
  }

  // Take the messages up to the next picture.
  async #advance(mayPaint) {
    const next = this.#waiting.findIndex(([message]) => message.picture);
    const taken = this.#waiting.splice(0, next < 0 ? Infinity : next + 1);
    let wasUsable = true;
    try {
      if (next >= 0) {
        this.#pictures -= 1;
        wasUsable = await this.#painter.load(taken[next][0].picture, taken[next][1]);
        this.#isUnpainted ||= wasUsable;
      }
      if (mayPaint && this.#isUnpainted) {
        this.#isUnpainted = false;
        await this.#painter.paint();
        this.#isUnpainted = this.#painter.isGliding;
        this.#late = this.#pictures ? this.#late + 1 : 0;
        this.hasPainted = true;
        this.onPainted();
      }
    } finally {
      for (const [message] of taken) this.take(message, wasUsable);
    }
  }
}
