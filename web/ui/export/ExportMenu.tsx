import "./export.css";
import { Download } from "lucide-react";
import { useState } from "react";
import { ExportDialog } from "./ExportDialog.tsx";

/** The button that saves the figures of its workbench, section or fold, and whatever the nearest `ExportScope` has gathered. */
export function ExportMenu() {
  const [scope, setScope] = useState<Element | null>();
  return (
    <div className="export" data-export="skip">
      <button
        type="button"
        className="icon-button"
        aria-label="Export the figure"
        title="Export the figure"
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => setScope(currentTarget.closest(".main-figure, .unfolded, .section"))}
      >
        <Download />
      </button>
      {scope && <ExportDialog scope={scope} onClose={() => setScope(undefined)} />}
    </div>
  );
}
