package io.lawful.spark;

import io.lawful.joins.engine.Engine;

class EmbeddedEngineTest extends EngineSuite {
  @Override
  Engine engine() {
    return Engine.embedded(2);
  }
}
