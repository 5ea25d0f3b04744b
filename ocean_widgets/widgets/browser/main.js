// One view of a Player: its parts, put together.

const SIDE_BY_SIDE = 760; // from this width, the picture makes room for the panels beside it
const INSPECTOR_WIDTH = 320;

// A panel that landed below the picture would push the buttons out of sight.
function pictureWidth(whole, beside) {
  if (!beside || whole < SIDE_BY_SIDE) return whole;
  return Math.floor(beside === "chart" ? whole * 0.56 : whole - INSPECTOR_WIDTH);
}

function assemble(link, canvasView, signal) {
  const spoken = html("div", { class: "ow-spoken", "aria-live": "polite" });
  const picture = new Picture(link, canvasView);
  const tools = new Tools(link, picture);
  const controls = new Controls(link, picture, () => {
    tools.element.hidden = !tools.element.hidden;
    controls.tools.setAttribute("aria-expanded", `${!tools.element.hidden}`);
  });
  const panels = [new InspectorPanel(link, picture), new Chart(), new Sliders(link)];
  const messages = new Messages();
  const lost = html("p", { class: "ow-problem ow-unfinished", role: "alert", hidden: true });
  const root = html(
    "div",
    { class: "ow-player" },
    lost,
    controls.element,
    tools.element,
    controls.status,
    html("div", { class: "ow-main" }, picture.element, html("div", { class: "ow-side" }, panels.map((panel) => panel.element))),
    messages.element,
    spoken,
  );
  let cursorWords = "";
  const speakCursor = (words) => setText(spoken, (cursorWords = words));
  if (link.state.about.grid) pointOnGrid(picture, link, speakCursor);
  else pointOnScene(picture, link, () => tools.inspecting);
  root.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      if (link.state.inspector) link.send({ do: "close" });
      event.target.blur();
      root.closest(".jp-Cell")?.focus({ preventScroll: true });
    }
    if (!isNotebookKey(event)) event.stopPropagation();
  });

  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const view = {
    update(state, news) {
      for (const part of [picture, controls, tools, ...panels, messages]) part.update(state, news);
      if ("playing" in news) root.dataset.playing = state.playing;
      if (news.description && root.matches(":focus-within")) setText(spoken, state.description);
      if (news.hover && picture.element.matches(":focus-visible")) setText(spoken, `${cursorWords} ${state.hover}`);
      view.makeRoom(state.chart || state.sliders?.length ? "chart" : state.inspector ? "inspector" : undefined);
      if (lost.hidden === Boolean(state.lost)) {
        lost.hidden = !state.lost;
        setText(lost, state.lost ? LOST : "");
        for (const part of [controls, tools, picture, ...panels]) part.element.inert = state.lost;
      }
    },
    makeRoom(beside) {
      if (beside === view.beside) return;
      view.beside = beside;
      link.resized();
    },
    room: () => ({
      width: pictureWidth(root.clientWidth, view.beside),
      height: Math.max(360, Math.min(1000, innerHeight - 230 - tools.element.offsetHeight)),
      ratio: Math.min(devicePixelRatio, 3),
      calm: calm.matches,
    }),
    // JupyterLab hides its own tabs with this class. A picture that is only scrolled away plays on.
    isShowing: () => !root.closest(".lm-mod-hidden"),
  };
  link.join(view, signal);
  const observer = new ResizeObserver(() => link.resized());
  observer.observe(root);
  signal.addEventListener("abort", () => observer.disconnect());
  addEventListener("resize", () => link.resized(), { signal });
  calm.addEventListener("change", () => link.resized(), { signal });
  return root;
}

export default () => {
  let link;
  return {
    async render({ model, el }) {
      const canvas = await model.widget_manager.get_model(model.get("canvas"));
      const canvasView = await model.widget_manager.create_view(canvas);
      link ??= new Link(model, canvas);
      const leaving = new AbortController();
      el.append(assemble(link, canvasView, leaving.signal));
      return () => {
        leaving.abort();
        canvasView.remove();
      };
    },
  };
};
