package io.lawful.joins;

/** Changes to the inputs of a {@link Circuit}. */
public final class CircuitTransaction extends ChangeSet<CircuitTransaction> {
  private final Circuit circuit;

  CircuitTransaction(Circuit circuit) {
    this.circuit = circuit;
  }

  /**
   * Applies the changes to all views. If one is invalid, or a function throws, none is applied and
   * the commit may be tried again.
   *
   * @return the circuit's {@linkplain Circuit#getVersion version} after this commit
   */
  public long commit() {
    return commitWith(
            events -> circuit.commit(undo -> circuit.executor.accept(events, undo), -1, () -> {}))
        .version();
  }
}
