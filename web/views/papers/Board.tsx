import { tallyText, VERDICT_WORDS } from "./claim.ts";
import { layoutBlock } from "./layout.ts";
import { Tile } from "./Mark.tsx";
import type { Outcome, PaperResult } from "./papers.ts";

interface Choice {
  readonly chosen: string;
  readonly onChoose: (id: string) => void;
}

function Block({ outcome: { claim, checks, verdict }, chosen, onChoose }: Choice & { outcome: Outcome }) {
  const { tiles, width, height } = layoutBlock(checks);
  const lines = claim.source.split(", ");
  return (
    <button
      type="button"
      className="claim-block"
      data-claim={claim.id}
      data-basis={claim.basis}
      aria-pressed={claim.id === chosen}
      title={claim.statement}
      onClick={() => onChoose(claim.id)}
    >
      <span className="claim-tiles">
        <svg viewBox={`0 0 ${width} ${height}`} style={{ width: `calc(${width} * var(--tile))` }} aria-hidden="true">
          {tiles.map((tile) => (
            <Tile key={`${tile.x} ${tile.y}`} {...tile} />
          ))}
        </svg>
      </span>
      <span className="claim-source" data-lines={lines.length}>
        {lines.join(",\n")}
      </span>
      <span className="visually-hidden">: {tallyText(checks) || VERDICT_WORDS[verdict]}</span>
    </button>
  );
}

/** A band for each paper, a block for each of its claims, and a tile for each number. */
export function Board({ results, ...choice }: Choice & { results: readonly PaperResult[] }) {
  const blocks = (outcomes: readonly Outcome[], misprints: boolean) =>
    outcomes
      .filter(({ claim }) => (claim.basis === "misprint") === misprints)
      .map((outcome) => <Block key={outcome.claim.id} outcome={outcome} {...choice} />);
  return (
    <div className="claim-board" data-figure="The papers’ numbers, checked">
      <p className="claim-heads" aria-hidden="true">
        <span>Misprints, then corrected</span>
      </p>
      {results.map(({ paper, outcomes }) => (
        <fieldset key={paper.id} aria-label={paper.name}>
          <p>
            <b>{paper.name}</b> <span className="muted">{paper.idea}</span>
          </p>
          <div className="claim-blocks">{blocks(outcomes, false)}</div>
          <div className="claim-misprints">{blocks(outcomes, true)}</div>
        </fieldset>
      ))}
    </div>
  );
}
