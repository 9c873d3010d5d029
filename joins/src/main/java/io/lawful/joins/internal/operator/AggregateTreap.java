package io.lawful.joins.internal.operator;

import io.lawful.algebra.Semigroup;
import io.lawful.algebra.support.StrictComparison;
import io.lawful.algebra.support.TieException;
import io.lawful.joins.internal.data.KeyHashing;
import io.lawful.joins.internal.data.MaterializedRows;
import io.lawful.joins.internal.data.Representations;
import io.lawful.joins.internal.data.RowBatch;
import io.lawful.joins.internal.plan.AggregateSpec;
import io.lawful.joins.internal.state.TransactionalRowIndex;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A key's values in a persistent treap, each of whose nodes caches its subtree's total once that is
 * asked for. A change copies one path, so it takes a logarithmic number of combinations.
 *
 * @param regroups whether totals may be regrouped, or must be folded from the left each time
 * @param byArrival whether values with no order of their own stand in order of arrival, or of their
 *     hashes
 */
record AggregateTreap(
    AggregateSpec spec,
    boolean regroups,
    boolean byArrival,
    long arrivalCount,
    @Nullable Branch root)
    implements AggregateState {
  /** A value, how often it is there, and what it puts into the total each time. */
  record Entry(Object value, long rank, long priority, long count, List<Object> terms) {
    Entry plus(long more) {
      return new Entry(value, rank, priority, count + more, terms);
    }
  }

  static final class Branch {
    final Entry entry;
    final @Nullable Branch left;
    final @Nullable Branch right;

    @Nullable Option<Object> total;

    Branch(@Nullable Branch left, Entry entry, @Nullable Branch right) {
      this.left = left;
      this.entry = entry;
      this.right = right;
    }
  }

  static AggregateTreap empty(AggregateSpec spec, boolean regroups, boolean byArrival) {
    return new AggregateTreap(spec, regroups, byArrival, 0, null);
  }

  @Override
  public AggregateState update(Object key, List<Object> removed, List<Object> added) {
    Branch newRoot = root;
    long count = arrivalCount;
    for (Object value : removed) {
      Entry entry = new Entry(value, KeyHashing.hashLocally(value), 0, 1, List.of());
      Branch without = remove(newRoot, entry, Representations::areIdentical);
      if (without == newRoot) {
        without = remove(newRoot, entry, KeyHashing::equal);
      }
      if (without == newRoot) {
        throw TransactionalRowIndex.createRetractionError(key, value);
      }

      newRoot = without;
    }
    for (Object value : added) {
      List<Object> terms =
          spec.order().isEmpty()
              ? List.of(value)
              : MaterializedRows.of(spec.prepare().apply(RowBatch.row(key, value)))
                  .mapRows((same, term) -> term);
      count++;
      newRoot =
          insert(
              newRoot,
              new Entry(
                  value,
                  byArrival ? count : KeyHashing.hashLocally(value),
                  KeyHashing.mix(count),
                  1,
                  terms));
    }
    return new AggregateTreap(spec, regroups, byArrival, count, newRoot);
  }

  private int compare(Entry a, Entry b) {
    return spec.order().isEmpty()
        ? Long.compare(a.rank, b.rank)
        : StrictComparison.compare(spec.order().get(), KeyHashing::equal, a.value, b.value);
  }

  private Branch insert(@Nullable Branch branch, Entry entry) {
    if (branch == null) {
      return new Branch(null, entry, null);
    }
    int side = compare(entry, branch.entry);
    if (side == 0 && Representations.areIdentical(entry.value, branch.entry.value)) {
      return new Branch(branch.left, branch.entry.plus(1), branch.right);
    }
    Branch child = insert(side < 0 ? branch.left : branch.right, entry);
    if (child.entry.priority <= branch.entry.priority) {
      return side < 0
          ? new Branch(child, branch.entry, branch.right)
          : new Branch(branch.left, branch.entry, child);
    }
    return side < 0
        ? new Branch(child.left, child.entry, new Branch(child.right, branch.entry, branch.right))
        : new Branch(new Branch(branch.left, branch.entry, child.left), child.entry, child.right);
  }

  /**
   * Returns the same branch if the value is not in it. Unequal values with one hash may be on
   * either side.
   */
  private @Nullable Branch remove(
      @Nullable Branch branch, Entry entry, StrictComparison.Equality equality) {
    if (branch == null) {
      return null;
    }
    int side = compare(entry, branch.entry);
    if (side == 0 && equality.test(entry.value, branch.entry.value)) {
      return branch.entry.count > 1
          ? new Branch(branch.left, branch.entry.plus(-1), branch.right)
          : splice(branch.left, branch.right);
    }
    Branch left = side <= 0 ? remove(branch.left, entry, equality) : branch.left;
    Branch right =
        side >= 0 && left == branch.left ? remove(branch.right, entry, equality) : branch.right;
    return left == branch.left && right == branch.right
        ? branch
        : new Branch(left, branch.entry, right);
  }

  private static @Nullable Branch splice(@Nullable Branch left, @Nullable Branch right) {
    if (left == null || right == null) {
      return left == null ? right : left;
    }
    return left.entry.priority > right.entry.priority
        ? new Branch(left.left, left.entry, splice(left.right, right))
        : new Branch(splice(left, right.left), right.entry, right.right);
  }

  @Override
  public Option<Object> computeTotal() {
    if (!regroups) {
      return AggregateState.foldLeft(
          spec.semigroup(), Option.none(), collectTerms(root, new ArrayList<>()));
    }
    try {
      return computeTotal(root);
    } catch (ArithmeticException | TieException _) {
      // A subtree has no total. The accumulator decides whether the whole tree has one.
      return spec.semigroup().reduce(collectTerms(root, new ArrayList<>()));
    }
  }

  private Option<Object> computeTotal(@Nullable Branch branch) {
    if (branch == null) {
      return Option.none();
    }
    Option<Object> total = branch.total;
    if (total == null) {
      Semigroup<Object> semigroup = spec.semigroup();
      Option<Object> own =
          AggregateState.foldLeft(semigroup, Option.none(), branch.entry.terms)
              .map(once -> semigroup.repeat(once, branch.entry.count));
      total = combine(combine(computeTotal(branch.left), own), computeTotal(branch.right));
      branch.total = total;
    }
    return total;
  }

  private Option<Object> combine(Option<Object> left, Option<Object> right) {
    return left.isEmpty()
        ? right
        : right.isEmpty() ? left : Option.some(spec.semigroup().combine(left.get(), right.get()));
  }

  private static List<Object> collectTerms(@Nullable Branch branch, List<Object> terms) {
    if (branch != null) {
      collectTerms(branch.left, terms);
      for (long copy = 0; copy < branch.entry.count; copy++) {
        terms.addAll(branch.entry.terms);
      }
      collectTerms(branch.right, terms);
    }
    return terms;
  }
}
