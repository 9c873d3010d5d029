package io.lawful.spark;

import io.vavr.control.Try;
import java.lang.ref.Cleaner;
import org.apache.hadoop.fs.Path;
import org.apache.spark.SparkContext;
import org.apache.spark.rdd.RDD;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerApplicationEnd;

/** The files of one RDD's reliable checkpoint, which Spark does not delete by default. */
final class CheckpointFiles extends SparkListener {
  private static final Cleaner CLEANER = Cleaner.create();

  private final SparkContext context;
  private final Path directory;

  private CheckpointFiles(SparkContext context, int rddId) {
    this.context = context;
    // Known before the checkpoint is written, so that a partial one is deleted too.
    directory = new Path(context.getCheckpointDir().get(), "rdd-" + rddId);
  }

  /**
   * Deletes the checkpoint of {@code rdd} when the returned handle is cleaned, {@code rdd} becomes
   * unreachable, or the application ends, whichever is first.
   */
  static Cleaner.Cleanable scheduleDeletion(RDD<?> rdd) {
    CheckpointFiles files = new CheckpointFiles(rdd.context(), rdd.id());
    files.context.addSparkListener(files);
    return CLEANER.register(
        rdd,
        () -> {
          files.deleteDirectory();
          files.context.removeSparkListener(files);
        });
  }

  @Override
  public void onApplicationEnd(SparkListenerApplicationEnd end) {
    deleteDirectory();
  }

  private void deleteDirectory() {
    Try.of(() -> directory.getFileSystem(context.hadoopConfiguration()).delete(directory, true))
        .get();
  }
}
