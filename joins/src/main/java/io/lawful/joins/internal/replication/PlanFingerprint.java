package io.lawful.joins.internal.replication;

import io.lawful.joins.StreamProperty;
import io.lawful.joins.internal.data.Bytecode;
import io.lawful.joins.internal.data.Delta;
import io.lawful.joins.internal.data.KeyHashing;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.operator.PartitionedDelta;
import io.lawful.joins.internal.plan.LogicalOperator;
import io.lawful.joins.internal.plan.PhysicalNode;
import io.lawful.joins.internal.plan.PhysicalOperator;
import io.lawful.joins.internal.plan.PhysicalPlan;
import io.lawful.joins.internal.plan.PlanNode;
import io.vavr.Tuple;
import io.vavr.control.Option;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.lang.classfile.Instruction;
import java.lang.invoke.SerializedLambda;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A hash of what a live plan computes, which is the same in every JVM: its operators, the bytecode
 * of their lambdas, the scalars that those capture, and the initial rows.
 */
final class PlanFingerprint {
  private long hash;

  PlanFingerprint(PhysicalPlan plan) {
    Map<PlanNode, Long> hashes = new HashMap<>();
    for (PlanNode node : plan.root().listNodes()) {
      // The rest is constant, and counts by its rows.
      if (node.is(StreamProperty.CHANGES) || !node.freeVariables.isEmpty()) {
        hashes.put(
            node,
            KeyHashing.hash(
                Tuple.of(
                    node.operator.name(),
                    describe(node.operator),
                    node.inputs.map(input -> hashes.getOrDefault(input, 0L)))));
      }
    }
    hash =
        KeyHashing.combine(
            hashes.getOrDefault(plan.root(), 0L),
            KeyHashing.hash(plan.root().decisions.last().strategy().name()));
  }

  long getHash() {
    return hash;
  }

  /** Includes a source's initial rows, in any order, and returns them as inserts. */
  PartitionedDelta addRows(PhysicalNode source, MaterializedRows rows) {
    hash = KeyHashing.mix(hash + 1);
    rows.forEachRow((key, value) ->
        hash +=
            KeyHashing.mix(
                KeyHashing.combine(
                    KeyHashing.hash(key),
                    source.operator instanceof PhysicalOperator.InputScan
                            || KeyHashing.isPlain(value)
                        ? KeyHashing.hashLocally(value)
                        : 0)));
    return PartitionedDelta.of(Delta.inserting(rows));
  }

  private static Set<String> describe(LogicalOperator operator) {
    List<Object> functions =
        switch (operator) {
          case LogicalOperator.RowTransform transform -> List.of(transform.batchFunction());
          case LogicalOperator.Join join -> List.of(join.kernel());
          case LogicalOperator.Aggregate aggregate -> List.of(aggregate.spec());
          case LogicalOperator.SortWithinKey sorted -> List.of(sorted.order());
          case LogicalOperator.RecursiveQuery loop -> List.of(loop.pops());
          case LogicalOperator.Input input -> List.of(input.keyed());
          case LogicalOperator.Values _,
              LogicalOperator.StreamSource _,
              LogicalOperator.PartitionedSource _,
              LogicalOperator.RecursiveReference _,
              LogicalOperator.Union _,
              LogicalOperator.Barrier _,
              LogicalOperator.PlanAlternatives _ ->
              List.of();
        };
    try (FunctionDescriber describer = new FunctionDescriber()) {
      describer.writeObject(functions.toArray());
      return describer.descriptions;
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /**
   * Walks an object graph as serialization does, which is the only access to a lambda's captured
   * values.
   */
  private static final class FunctionDescriber extends ObjectOutputStream {
    // A set, because how often the walk visits a value depends on its identity.
    final Set<String> descriptions = new TreeSet<>();

    FunctionDescriber() throws IOException {
      super(OutputStream.nullOutputStream());
      enableReplaceObject(true);
    }

    @Override
    @SuppressWarnings("nullness:override.return") // The stream accepts null, and writes it.
    protected @Nullable Object replaceObject(Object object) {
      if (object instanceof SerializedLambda lambda) {
        Object[] captured =
            IntStream.range(0, lambda.getCapturedArgCount())
                .mapToObj(lambda::getCapturedArg)
                .toArray();
        descriptions.add(
            describeCode(lambda) + Stream.of(captured).filter(KeyHashing::isScalar).toList());
        return captured;
      }
      if (KeyHashing.isScalar(object)
          || object instanceof java.math.BigDecimal
          || object instanceof java.time.temporal.Temporal) {
        descriptions.add(object.toString());
        return null;
      }
      if (object instanceof io.lawful.algebra.Structure<?> && !object.getClass().isHidden()) {
        descriptions.add(object.getClass().getName());
      }
      // Other objects may be mutable, such as a log or a metric, and differ between replicas.
      boolean isImmutable =
          object instanceof Record
              || object instanceof Option<?>
              || object instanceof Comparator<?>
              || object.getClass() == Object[].class
              || object.getClass().getName().startsWith("io.lawful.algebra.");
      return isImmutable && object instanceof Serializable ? object : null;
    }

    private static String describeCode(SerializedLambda lambda) {
      // A lambda's name depends on its position in the source file.
      List<Instruction> code =
          lambda.getImplMethodName().startsWith("lambda$")
              ? Bytecode.readInstructions(
                  Thread.currentThread().getContextClassLoader(),
                  lambda.getImplClass(),
                  lambda.getImplMethodName(),
                  lambda.getImplMethodSignature())
              : List.of();
      return code.isEmpty()
          ? lambda.getImplClass() + "." + lambda.getImplMethodName()
          : code.stream()
              .map(instruction -> instruction.toString().replaceAll("lambda\\$[\\w$]+", ""))
              .toList()
              .toString();
    }
  }
}
