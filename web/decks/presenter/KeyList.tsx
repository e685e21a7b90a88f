import "./keys.css";
import { KEY_HELP } from "./keys.ts";

export function KeyList() {
  return (
    <dl className="key-help">
      {KEY_HELP.map(([keys, does]) => (
        <div key={keys}>
          <dt>
            {keys.split(" ").map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
