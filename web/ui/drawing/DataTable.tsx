import "./figure.css";
import { type ReactNode, useState } from "react";
import { decimal } from "../../model/format.ts";
import { Button } from "../inputs/Button.tsx";

const PAGE = 60;

export interface Column<Row> {
  readonly head: ReactNode;
  readonly cell: (row: Row, index: number) => ReactNode;
  /** Numbers line up on the right. */
  readonly numeric?: boolean;
}

interface Props<Row> {
  readonly caption: string;
  readonly columns: readonly Column<Row>[];
  readonly rows: readonly Row[];
}

/** A figure's numbers as a table, whose first column names the rows. A long one grows on request. */
export function DataTable<Row>({ caption, columns, rows }: Props<Row>) {
  const [shown, setShown] = useState(PAGE);
  const keyed = columns.map((column, key) => ({ ...column, key }));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard
    <section className="data-table" aria-label={`Table: ${caption}`} tabIndex={0}>
      <table>
        <caption className="visually-hidden">{caption}</caption>
        <thead>
          <tr>
            {keyed.map(({ key, head, numeric }) => (
              <th key={key} scope="col" data-numeric={numeric}>
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.slice(0, shown).map((row, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: rows hold no state, and have no other identity
            <tr key={index}>
              {keyed.map(({ key, cell, numeric }) => {
                const Cell = key === 0 ? "th" : "td";
                return (
                  <Cell key={key} scope={key === 0 ? "row" : undefined} data-numeric={numeric}>
                    {cell(row, index)}
                  </Cell>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > shown && (
        <Button label={`Show more of the ${decimal(rows.length)} rows`} onClick={() => setShown(shown * 4)} />
      )}
    </section>
  );
}
