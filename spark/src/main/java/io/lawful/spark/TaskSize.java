package io.lawful.spark;

import java.io.IOException;
import java.io.ObjectOutputStream;
import org.apache.commons.io.output.NullOutputStream;
import org.apache.commons.io.output.ThresholdingOutputStream;

/** Decides whether a partition is small enough to be sent inside its task. */
final class TaskSize {
  // A task's message is limited by spark.rpc.message.maxSize, and may hold several partitions.
  private static final int MAX_INLINE_BYTES = 128 << 10;

  private TaskSize() {}

  /** Serializes {@code partition} up to the limit, since a sample would miss one large row. */
  static boolean fitsInTask(Object partition) {
    ThresholdingOutputStream bounded =
        new ThresholdingOutputStream(
            MAX_INLINE_BYTES,
            _ -> {
              throw new IOException("The partition exceeds " + MAX_INLINE_BYTES + " bytes");
            },
            _ -> NullOutputStream.INSTANCE);
    try (ObjectOutputStream output = new ObjectOutputStream(bounded)) {
      output.writeObject(partition);
      return true;
    } catch (IOException _) {
      // If the cause is not the size, broadcasting the partition reports it.
      return false;
    }
  }
}
