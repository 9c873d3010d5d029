package io.lawful.laws.internal.proof;

import java.util.Map;

/** Why a path ends without a value. */
abstract sealed class Stop extends RuntimeException {
  private Stop(String why) {
    super(why, null, false, false);
  }

  /** The code throws. */
  static final class Thrown extends Stop {
    final Class<?> type;
    final Value exception;

    Thrown(Class<?> type, Value exception) {
      super(type.getName());
      this.type = type;
      this.exception = exception;
    }

    Thrown(Class<? extends RuntimeException> type) {
      this(type, new Value.Instance(type, Map.of()));
    }
  }

  /** The code does what cannot be followed. */
  static final class Unsupported extends Stop {
    final String construct;

    Unsupported(String construct) {
      super(construct);
      this.construct = construct;
    }
  }

  /** The deadline has passed, or the solver has no answer. */
  static final class Timeout extends Stop {
    Timeout() {
      super("timeout");
    }
  }

  /** A cast has told an input's class, so the run must start again. */
  static final class Typed extends Stop {
    final String place;
    final Class<?> type;

    Typed(String place, Class<?> type) {
      super(type.getName());
      this.place = place;
      this.type = type;
    }
  }
}
