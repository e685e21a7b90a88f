import { Pencil } from "lucide-react";
import { Activity, useMemo, useState } from "react";
import type { Binding } from "../../app/state/useUrlState.ts";
import { curveFamilies, isOwnCurve, type Objection, readCurve } from "../../model/curves.ts";
import { Dialog } from "../page/Dialog.tsx";
import { CurveEditor } from "./CurveEditor.tsx";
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
  // An editor that is closed without a curve is only hidden, so that what was typed in it stays.
  const [unfinished, setUnfinished] = useState(false);
  function edit() {
    setEditing(true);
    setUnfinished(true);
  }
  function finish(spec: string) {
    setUnfinished(false);
    onText(spec);
  }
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
        onText={(value) => (value === DEFINE || value === OWN ? edit() : onText(value))}
      >
        {own && (
          <button type="button" className="icon-button" aria-label="Edit your curve" onClick={edit}>
            <Pencil />
          </button>
        )}
      </Select>
      {(editing || unfinished) && (
        <Activity mode={editing ? "visible" : "hidden"}>
          <EditorDialog {...{ text, objection }} onText={finish} onClose={() => setEditing(false)} />
        </Activity>
      )}
    </>
  );
}
