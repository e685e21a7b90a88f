import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

interface Props extends Omit<ComponentProps<"button">, "children" | "className"> {
  readonly label: string;
  readonly icon?: LucideIcon;
  /** Whether it is the main action of its form or bar. */
  readonly primary?: boolean;
}

export function Button({ label, icon: Icon, primary, ...rest }: Props) {
  return (
    <button type="button" className={primary ? "button primary" : "button"} {...rest}>
      {Icon && <Icon />} {label}
    </button>
  );
}

/** A button that shows only its icon. Screen readers and the tooltip give the label. */
export function IconButton({ label, icon: Icon, ...rest }: Omit<Props, "primary"> & { icon: LucideIcon }) {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...rest}>
      <Icon />
    </button>
  );
}
