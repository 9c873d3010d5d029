package io.lawful.matching.cli.input;

import io.vavr.control.Try;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.FutureTask;
import java.util.function.Supplier;

/** A task on the common pool. */
final class BackgroundTask {
  private BackgroundTask() {}

  /**
   * Returns a supplier of the task's result, which rethrows its exception. If no thread has started
   * the task by then, the supplier runs it.
   */
  static <T> Supplier<T> start(Callable<T> work) {
    FutureTask<T> task = new FutureTask<>(work);
    ForkJoinPool.commonPool().execute(task);
    return () -> {
      task.run();
      try {
        return task.get();
      } catch (ExecutionException | InterruptedException failure) {
        Throwable cause = failure.getCause();
        return Try.<T>failure(cause == null ? failure : cause).get();
      }
    };
  }
}
