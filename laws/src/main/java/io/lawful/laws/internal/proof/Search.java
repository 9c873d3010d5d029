package io.lawful.laws.internal.proof;

import com.microsoft.z3.BoolExpr;
import com.microsoft.z3.BoolSort;
import com.microsoft.z3.Context;
import com.microsoft.z3.Expr;
import com.microsoft.z3.Model;
import com.microsoft.z3.Params;
import com.microsoft.z3.Solver;
import com.microsoft.z3.Status;
import com.microsoft.z3.Z3Exception;
import io.vavr.control.Option;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.stream.Stream;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Queries to Z3 that share one native context and one deadline.
 *
 * <p>Z3 sometimes misses its own timeout, so each query runs on a daemon thread that the caller
 * stops waiting for. A context is not thread-safe: once {@link #find} has thrown, that thread may
 * still use it, and the caller may only close this search.
 */
final class Search implements AutoCloseable {
  private static final Duration CANCEL_INTERVAL = Duration.ofMillis(100);

  private final Context z3 = new Context();
  private final Function<Solver, Status> solverCall;
  private @Nullable Thread abandonedThread;

  final Logic logic = new Logic(z3);
  final Deadline deadline;

  Search(Duration timeout, Function<Solver, Status> solverCall) {
    this.solverCall = solverCall;
    deadline = new Deadline(timeout);
  }

  /**
   * Inputs that meet a condition, if there are any.
   *
   * @throws Stop.Timeout if there is no answer by the deadline
   * @throws java.util.concurrent.CancellationException if the calling thread is interrupted
   */
  Option<Model> find(Expr<BoolSort> condition) {
    deadline.checkNotExpired();
    FutureTask<Option<Model>> query = new FutureTask<>(() -> solve(condition));
    Thread thread = Thread.ofPlatform().name("lawful-z3").daemon().start(query);
    try {
      return query.get(deadline.getRemainingNanos(), TimeUnit.NANOSECONDS);
    } catch (TimeoutException _) {
      abandonedThread = thread;
      throw new Stop.Timeout();
    } catch (InterruptedException _) {
      abandonedThread = thread;
      Thread.currentThread().interrupt();
      throw Deadline.createCancellation();
    } catch (ExecutionException failure) {
      throw failure.getCause() instanceof RuntimeException cause
          ? cause
          : new IllegalStateException("Z3 failed", failure);
    }
  }

  /** Frees the context, in the background if a query still uses it. */
  @Override
  public void close() {
    Thread running = abandonedThread;
    if (running == null) {
      z3.close();
      return;
    }
    Thread cleaner =
        Thread.ofPlatform().name("lawful-z3-cleaner").daemon().start(() -> cancelAndClose(running));
    // Z3 usually stops at once, and then no native code is left running when the JVM exits.
    awaitTermination(cleaner);
  }

  private void cancelAndClose(Thread running) {
    // A cancellation is lost if it arrives between two native calls, so it is repeated.
    do {
      try {
        z3.interrupt();
      } catch (Z3Exception _) {
        // The context's error code is that of the cancelled query.
      }
    } while (!awaitTermination(running) && !Thread.currentThread().isInterrupted());
    if (!running.isAlive()) {
      z3.close();
    }
  }

  private static boolean awaitTermination(Thread thread) {
    try {
      return thread.join(CANCEL_INTERVAL);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      return false;
    }
  }

  private Option<Model> solve(Expr<BoolSort> condition) {
    if (!products(condition).isEmpty()
        && solverCall.apply(createSolver(withoutProducts(condition))) == Status.UNSATISFIABLE) {
      return Option.none();
    }
    Solver solver = createSolver(condition);
    return switch (solverCall.apply(solver)) {
      case SATISFIABLE -> Option.some(solver.getModel());
      case UNSATISFIABLE -> Option.none();
      case UNKNOWN -> throw new Stop.Timeout();
    };
  }

  private Solver createSolver(Expr<BoolSort> condition) {
    Solver solver = z3.mkSolver("QF_BV");
    solver.add(new BoolExpr[] {(BoolExpr) condition});
    return solver;
  }

  /**
   * A weaker condition, in which each product or quotient of unknowns may be any number. Bit by bit
   * those are beyond Z3, but as sorted sums of products the two sides of a ring's law have the same
   * terms.
   */
  private Expr<BoolSort> withoutProducts(Expr<BoolSort> condition) {
    Params normalForm = z3.mkParams();
    normalForm.add("som", true);
    normalForm.add("bv_sort_ac", true);
    Expr<BoolSort> normal = condition.simplify(normalForm);
    List<Expr<?>> products = products(normal);
    return normal.substitute(
        products.toArray(new Expr<?>[0]),
        products.stream()
            .map(product -> z3.mkFreshConst("product", product.getSort()))
            .toArray(Expr<?>[]::new));
  }

  private static List<Expr<?>> products(Expr<?> formula) {
    List<Expr<?>> products = new ArrayList<>();
    Set<Expr<?>> seen = new HashSet<>();
    for (Deque<Expr<?>> open = new ArrayDeque<>(List.of(formula)); !open.isEmpty(); ) {
      Expr<?> term = open.pop();
      if (seen.add(term)) {
        Expr<?>[] parts = term.getArgs();
        boolean multiplies = term.getFuncDecl().getName().toString().matches("bv(mul|sdiv|srem).*");
        if (multiplies && Stream.of(parts).filter(part -> !part.isNumeral()).count() > 1) {
          products.add(term);
        } else {
          open.addAll(List.of(parts));
        }
      }
    }
    return products;
  }
}
