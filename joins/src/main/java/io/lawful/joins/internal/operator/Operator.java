package io.lawful.joins.internal.operator;

import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.state.State;
import io.lawful.joins.internal.state.UndoLog;
import java.util.List;

/**
 * One partition of a physical operator, which turns the changes of its inputs into the change of
 * its output.
 */
public interface Operator extends State {
  /** {@code inputs} has the change of each of its node's dependencies. */
  Delta process(List<Delta> inputs, UndoLog undo);

  /** Whether it must also run when no input changes, to observe the end of a stream. */
  default boolean runsWhenIdle() {
    return false;
  }

  @Override
  default long getStateSize() {
    return 0;
  }
}
