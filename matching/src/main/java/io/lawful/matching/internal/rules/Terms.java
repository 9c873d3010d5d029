package io.lawful.matching.internal.rules;

import io.lawful.matching.ChoiceRule;
import io.lawful.matching.Side;
import io.vavr.control.Option;
import java.util.function.Function;

/** Who a row is between, and how each of them chooses. */
public record Terms<T>(
    Function<T, Object> proposer,
    Function<T, Object> receiver,
    Function<Object, ChoiceRule<T>> proposerRule,
    Function<Object, ChoiceRule<T>> receiverRule) {
  public Object party(Side side, T row) {
    return Option.of((side == Side.PROPOSERS ? proposer : receiver).apply(row))
        .getOrElseThrow(
            () -> new IllegalArgumentException("A row needs both participants, unlike " + row));
  }

  public Function<Object, ChoiceRule<T>> rules(Side side) {
    return side == Side.PROPOSERS ? proposerRule : receiverRule;
  }

  public Terms<T> with(Side side, Function<Object, ChoiceRule<T>> rules) {
    return side == Side.PROPOSERS
        ? new Terms<>(proposer, receiver, rules, receiverRule)
        : new Terms<>(proposer, receiver, proposerRule, rules);
  }
}
