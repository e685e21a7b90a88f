export const Solution = ({ steps }: { steps: readonly string[] }) => (
  <>
    <ol className="exercise-steps">
      {steps.slice(0, -1).map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
    <p>
      <b>{steps.at(-1)}</b>
    </p>
  </>
);
