package io.lawful.algebra.replicated;

import io.lawful.algebra.CommutativeMonoid;
import io.lawful.algebra.instances.Integers;
import io.vavr.Tuple;
import io.vavr.Tuple2;
import io.vavr.collection.HashMap;
import java.io.Serializable;

/**
 * One node of a tree of replicas that together keep a commutative monoid's total. A node holds one
 * total for each neighbour, not for each replica, and sends a neighbour everything but that
 * neighbour's own share. Messages may be late, reordered or repeated. The links must form a tree: a
 * cycle would count updates again and again.
 *
 * @param shares this node's own total, and the latest from each neighbour
 */
public record OnceTree<A>(String name, CommutativeMonoid<A> monoid, ReplicaTotals<A> shares)
    implements Serializable {
  /** The total of the sender's side of a link. A later one has a greater version. */
  public record Message<A>(String sender, long version, A total) implements Serializable {}

  /** A node that has seen nothing. */
  public static <A> OnceTree<A> node(String name, CommutativeMonoid<A> monoid) {
    return new OnceTree<>(name, monoid, ReplicaTotals.empty());
  }

  /** This node after an update of its own. */
  public OnceTree<A> add(A value) {
    return new OnceTree<>(name, monoid, shares.add(monoid, name, value));
  }

  /** What to tell a neighbour. */
  public Message<A> messageFor(String neighbour) {
    ReplicaTotals<A> others = new ReplicaTotals<>(shares.latest().remove(neighbour));
    // Versions only rise, so their sum rises whenever a share changes.
    return new Message<>(
        name,
        Integers.longSum().combineAll(others.latest().values().map(Tuple2::_1)),
        others.total(monoid));
  }

  /** This node after a message from a neighbour. */
  public OnceTree<A> receive(Message<A> message) {
    if (message.sender().equals(name)) {
      throw new IllegalArgumentException("The node " + name + " cannot be its own neighbour");
    }
    ReplicaTotals<A> share =
        new ReplicaTotals<>(
            HashMap.of(message.sender(), Tuple.of(message.version(), message.total())));
    return new OnceTree<>(name, monoid, ReplicaTotals.<A>merge().combine(shares, share));
  }

  /** The total of every update that has reached this node. */
  public A total() {
    return shares.total(monoid);
  }
}
