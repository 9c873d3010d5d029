package io.lawful.algebra.law;

import io.lawful.algebra.Structure;
import io.vavr.Tuple2;
import io.vavr.collection.List;
import io.vavr.control.Option;

/** What a check found about a structure, as the planner reads it. */
public interface Findings {
  /** The structure that was checked, if it was one. */
  Option<Structure<?>> subject();

  /** Each check's name and what is known about it. */
  List<Tuple2<String, Evidence>> evidence();
}
