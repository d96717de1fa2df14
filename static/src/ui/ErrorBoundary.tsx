import { RotateCw, TriangleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Button } from "./Button";
import { EmptyState } from "./EmptyState";

/**
 * Stands in for a part of the page that fails to draw, or whose code an upgrade has replaced, so
 * that the rest goes on working. Give it a new `key` to try again.
 */
export class ErrorBoundary extends Component<{ children: ReactNode }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    if (!this.state.hasFailed) return this.props.children;
    const reload = (
      <Button variant="primary" icon={RotateCw} onPress={() => location.reload()}>
        Reload
      </Button>
    );
    return (
      <div className="failure" role="alert">
        <EmptyState icon={TriangleAlert} title="This could not be shown" action={reload}>
          Your saved work is safe. Hunchwork may have been updated or stopped since this tab was
          opened.
        </EmptyState>
      </div>
    );
  }
}
