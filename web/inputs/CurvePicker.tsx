import { Pencil } from "lucide-react";
import { useMemo, useState } from "react";
import { Dialog } from "../page/Dialog.tsx";
import type { Binding } from "../state/useUrlState.ts";
import { CurveEditor } from "./CurveEditor.tsx";
import { curveFamilies, isOwnCurve, type Objection, readCurve } from "./curves.ts";
import { Select } from "./Select.tsx";

const OWN = "own";
const DEFINE = "define";

interface Props extends Binding {
  /** The same constant function as the view gives to `curveWhere`. */
  readonly objection?: Objection | undefined;
}

function EditorDialog({ onClose, ...editor }: Props & { onClose: () => void }) {
  return (
    <Dialog title="Your own curve" onClose={onClose}>
      {(close) => (
        <CurveEditor
          {...editor}
          onText={(text) => {
            editor.onText(text);
            close();
          }}
        />
      )}
    </Dialog>
  );
}

export function CurvePicker({ text, onText, objection }: Props) {
  const [editing, setEditing] = useState(false);
  const own = isOwnCurve(text);
  const builtIn = useMemo(
    () =>
      curveFamilies().flatMap(({ label, names }) =>
        names.map((name) => ({ value: name, label: name, group: label, objection: objection?.(readCurve(name)) })),
      ),
    [objection],
  );
  return (
    <>
      <Select
        className="curve-field"
        label="Curve"
        options={[
          ...builtIn,
          ...(own ? [{ value: OWN, label: "Your curve", group: "Your own" }] : []),
          { value: DEFINE, label: "Define a curve…", group: "Your own" },
        ]}
        text={own ? OWN : readCurve(text).name}
        onText={(value) => (value === DEFINE || value === OWN ? setEditing(true) : onText(value))}
      >
        {own && (
          <button type="button" className="icon-button" aria-label="Edit your curve" onClick={() => setEditing(true)}>
            <Pencil />
          </button>
        )}
      </Select>
      {editing && <EditorDialog {...{ text, onText, objection }} onClose={() => setEditing(false)} />}
    </>
  );
}
