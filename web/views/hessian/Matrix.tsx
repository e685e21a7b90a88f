import type { Coordinates, Field } from "scalarscope";
import { elementText } from "../../model/format.ts";
import { LongNumber } from "../../ui/text/LongNumber.tsx";

export function Matrix({ rows, field, label }: { rows: readonly Coordinates[]; field: Field; label: string }) {
  return (
    <table className="hessian-matrix" aria-label={label}>
      <tbody>
        {rows.map((row, i) => (
          <tr key={"xyz"[i]}>
            {row.map((entry, j) => (
              <td key={"xyz"[j]}>
                <LongNumber value={entry < 2n ? entry : elementText(entry, field)} most={9} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
