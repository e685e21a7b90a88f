import type { ReactNode } from "react";

/** What stands in a view's place when the view cannot be shown. */
export function Message({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="message" role="alert">
      <h1>{title}</h1>
      {children}
    </div>
  );
}
