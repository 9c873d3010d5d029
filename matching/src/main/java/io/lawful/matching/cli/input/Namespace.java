package io.lawful.matching.cli.input;

import java.util.Locale;

/** A kind of name. Equal names of different kinds are unrelated. */
enum Namespace {
  PROPOSER,
  RECEIVER,
  GROUP;

  /** The kind that this one has preferences over. */
  Namespace getChosen() {
    return this == PROPOSER ? RECEIVER : PROPOSER;
  }

  String getLabel() {
    return name().toLowerCase(Locale.ROOT);
  }
}
