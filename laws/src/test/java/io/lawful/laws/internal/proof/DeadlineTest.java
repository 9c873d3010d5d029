package io.lawful.laws.internal.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.microsoft.z3.Context;
import com.microsoft.z3.Status;
import io.lawful.algebra.Semigroup;
import io.lawful.algebra.law.Domain;
import io.lawful.algebra.law.Evidence;
import io.lawful.algebra.law.Law;
import io.lawful.laws.Generators;
import io.lawful.laws.Laws;
import io.vavr.collection.List;
import io.vavr.control.Try;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Proofs end on time and on interruption, even if the solver ignores both. */
class DeadlineTest {
  private static final Semigroup<Integer> SUM = Semigroup.of(Integer::sum);
  private static final Evidence SAMPLED = new Evidence.Sampled(1, 0, 1);

  private final CompletableFuture<Thread> solverStarted = new CompletableFuture<>();
  private final CompletableFuture<Status> solverResult = new CompletableFuture<>();

  /** A solver call that ignores timeouts, cancellation and interruption. */
  private Status awaitSolverResult() {
    solverStarted.complete(Thread.currentThread());
    return solverResult.join();
  }

  @AfterEach
  void releaseSolver() {
    solverResult.complete(Status.UNKNOWN);
  }

  private Evidence proveWithBlockingSolver(Duration timeout) {
    Law<Integer> law = SUM.laws().head();
    return new Prover<>(List.of(law), List.empty(), List.empty(), _ -> awaitSolverResult())
        .startSession(List.of(1), List.of(1), Domain.plain(), timeout)
        .prove(law, SAMPLED);
  }

  @Test
  void returnsUnknownWhileTheSolverIsBlocked() {
    // The timeout includes the translation, so it grows until the solver is reached.
    for (Duration timeout = Duration.ofMillis(50);
        !solverStarted.isDone();
        timeout = timeout.multipliedBy(2)) {
      assertThat(proveWithBlockingSolver(timeout))
          .isEqualTo(new Evidence.Unknown(timeout, SAMPLED));
    }
    assertThat(solverStarted.join()).matches(Thread::isAlive).matches(Thread::isDaemon);
  }

  @Test
  void stopsOnInterruptionWhileTheSolverIsBlocked() throws Exception {
    FutureTask<Boolean> keepsInterruptStatus =
        new FutureTask<>(() -> {
          assertThatThrownBy(() -> proveWithBlockingSolver(ChronoUnit.FOREVER.getDuration()))
              .isInstanceOf(CancellationException.class);
          return Thread.currentThread().isInterrupted();
        });
    Thread caller = Thread.ofPlatform().start(keepsInterruptStatus);
    solverStarted.get();
    caller.interrupt();

    assertThat(keepsInterruptStatus.get()).isTrue();
  }

  @Test
  void stopsIfInterruptedBeforeTheProof() {
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> Laws.over(Generators.ints()).prove(SUM))
          .isInstanceOf(CancellationException.class);
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }

  @Test
  void closesTheContextOnlyAfterTheSolverReturns() throws InterruptedException {
    Context context;
    try (Search search = new Search(Duration.ofDays(1), _ -> awaitSolverResult())) {
      context = search.logic.z3();
      Thread caller = Thread.currentThread();
      CompletableFuture<Void> _ = solverStarted.thenRun(caller::interrupt);
      assertThatThrownBy(() -> search.find(search.logic.constant(true)))
          .isInstanceOf(CancellationException.class);
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(isOpen(context)).isTrue();

    releaseSolver();
    while (isOpen(context)) {
      Thread.sleep(10);
    }
    assertThat(solverStarted.join().isAlive()).isFalse();
  }

  private static boolean isOpen(Context context) {
    return Try.of(context::nCtx).isSuccess();
  }
}
