import "./shell.css";
import { type MouseEvent, useEffect, useState } from "react";
import { EXPLORER_HOSTS, listHosts, simdAvailable } from "scalarscope-inspect";
import { Route, Router, Switch } from "wouter";
import { LECTURES, relink } from "../../decks/links.ts";
import { keysOf, parseAddress } from "../../model/address.ts";
import { Message } from "../../ui/page/Page.tsx";
import { StepCountListener } from "../../ui/run/useStepper.ts";
import { isPreview } from "../offline/copies.ts";
import { keepSite } from "../offline/keep.ts";
import { currentAddress, navigate, useAddress, useEmbedded, usePresenting } from "../state/location.ts";
import { restoreScroll } from "../state/scroll.ts";
import { ErrorBoundary } from "./ErrorBoundary.tsx";
import { Header } from "./Header.tsx";
import { lazyScreen, OutageNotice } from "./loading.tsx";
import { views } from "./views.ts";

const Presenter = lazyScreen(() => import("../../decks/presenter/Presenter.tsx"));

const supported = simdAvailable();
const redirect = (to: string) => navigate(`#${to}`, "replace");

/** Wouter's own hash hook keeps the query outside the hash, where `file://` and our links do not have it. */
const useHashPath = (): [string, typeof redirect] => [useAddress(({ path }) => path), redirect];

function ViewHost({ view }: { view: (typeof views)[number] }) {
  useEffect(() => {
    document.title = view.path === "/" ? "Scalarscope" : `${view.name} · Scalarscope`;
    return restoreScroll();
  }, [view]);
  return (
    <ErrorBoundary home={`#${view.path}`}>
      <view.Component />
    </ErrorBoundary>
  );
}

function Routes() {
  return (
    <Router hook={useHashPath}>
      <Switch>
        {views.map((view) => (
          <Route key={view.path} path={view.path}>
            <ViewHost key={view.path} view={view} />
          </Route>
        ))}
        <Route>
          <Message title="There is no such view">
            <p>
              The link may have been cut short. <a href="#/">Start from the beginning</a>, or choose a view above.
            </p>
          </Message>
        </Route>
      </Switch>
    </Router>
  );
}

/** The view in a slide's preview. It tells the editor how many steps its figure has. */
function Previewed() {
  const [steps, setSteps] = useState(0);
  // Any origin, since a file has none. The number is no secret.
  useEffect(() => window.parent.postMessage({ steps }, "*"), [steps]);
  return (
    <StepCountListener value={setSteps}>
      <Routes />
    </StepCountListener>
  );
}

/** Follows a link in a slide or an embed without leaving that frame. */
function followInFrame(event: MouseEvent): void {
  const href = (event.target instanceof Element && event.target.closest("a")?.getAttribute("href")) || "";
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey || event.defaultPrevented) return;
  if (!href.startsWith("#/") || parseAddress(href).path === LECTURES) return;
  event.preventDefault();
  const keys = keysOf(currentAddress().query);
  const frame = ["embed", "present", "slide", "tools"].map((key) => [key, keys.get(key)]);
  navigate(relink(href, Object.fromEntries(frame)), "push");
}

/** The view that the address names, by itself or as a slide. */
function Framed() {
  if (!usePresenting()) return isPreview ? <Previewed /> : <Routes />;
  return (
    <ErrorBoundary home="#/lectures">
      <Presenter>
        <Routes />
      </Presenter>
    </ErrorBoundary>
  );
}

export function App() {
  const [path] = useHashPath();
  const embedded = useEmbedded();
  useEffect(keepSite, []);
  return (
    <>
      {!embedded && <Header path={path} />}
      {/* biome-ignore lint/a11y/useKeyWithClickEvents: Enter on a link is a click too */}
      <main data-embedded={embedded} onClick={embedded ? followInFrame : undefined}>
        {supported ? (
          <Framed />
        ) : (
          <Message title="This browser cannot run Scalarscope">
            <p>
              Every figure is computed on the spot, with WebAssembly SIMD, which is missing or switched off here. Use{" "}
              {listHosts(EXPLORER_HOSTS)}, or later.
            </p>
          </Message>
        )}
      </main>
      <OutageNotice />
    </>
  );
}
