package io.lawful.spark;

import java.util.HashSet;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.spark.TaskContext;
import org.apache.spark.api.plugin.DriverPlugin;
import org.apache.spark.api.plugin.ExecutorPlugin;
import org.apache.spark.api.plugin.PluginContext;
import org.apache.spark.api.plugin.SparkPlugin;
import org.apache.spark.util.TaskCompletionListener;

/** Fails the first attempt of a third of all tasks, after their work is done. */
public final class FailOnce implements SparkPlugin, ExecutorPlugin {
  @Override
  public DriverPlugin driverPlugin() {
    return new DriverPlugin() {};
  }

  @Override
  public ExecutorPlugin executorPlugin() {
    return this;
  }

  /** JVMs that start alike give enums the same hashCode, unless one takes others first. */
  @Override
  public void init(PluginContext context, Map<String, String> settings) {
    Stream.concat(
            Stream.generate(Object::new).limit(Integer.parseInt(context.executorID())),
            Stream.of(EngineSuite.Colour.values()))
        .forEach(new HashSet<>()::add);
  }

  @Override
  public void onTaskStart() {
    TaskContext task = TaskContext.get();
    if (task.attemptNumber() == 0 && (task.stageId() + task.partitionId()) % 3 == 0) {
      task.addTaskCompletionListener(
          (TaskCompletionListener)
              done -> {
                throw new IllegalStateException("This attempt is meant to fail");
              });
    }
  }
}
