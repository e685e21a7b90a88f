import type { ReactNode } from "react";
import { Component } from "react";
import { Message } from "../../ui/page/Page.tsx";

interface Props {
  /** The view's own address, with no settings. */
  readonly home: string;
  readonly children: ReactNode;
}

export class ErrorBoundary extends Component<Props, { failure: string | null }> {
  override state = { failure: null };

  static getDerivedStateFromError(error: unknown) {
    return { failure: error instanceof Error ? error.message : String(error) };
  }

  // Any other address deserves a fresh try.
  readonly retry = () => this.setState({ failure: null });

  override componentDidMount() {
    window.addEventListener("popstate", this.retry);
  }

  override componentWillUnmount() {
    window.removeEventListener("popstate", this.retry);
  }

  override render() {
    if (this.state.failure === null) return this.props.children;
    return (
      <Message title="This view could not be drawn">
        <p>{this.state.failure}</p>
        <p>
          <a href={this.props.home}>Open it with its defaults</a>, or reload the page.
        </p>
      </Message>
    );
  }
}
