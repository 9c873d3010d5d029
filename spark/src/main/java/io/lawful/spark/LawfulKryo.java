package io.lawful.spark;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import io.vavr.Tuple;
import io.vavr.Value;
import java.util.List;
import org.apache.spark.serializer.KryoRegistrator;

/**
 * Lets records and Vavr's values pass through Kryo in your own RDDs. Without it, Kryo fails on
 * records and returns a {@code None} that is not equal to itself. Lawful's own shuffles do not need
 * it.
 *
 * <pre>{@code
 * --conf spark.kryo.registrator=io.lawful.spark.LawfulKryo
 * }</pre>
 */
public final class LawfulKryo implements KryoRegistrator {
  static final List<Class<?>> UNSUPPORTED_TYPES = List.of(Value.class, Tuple.class, Record.class);

  /** Spark calls this. */
  public LawfulKryo() {}

  @Override
  public void registerClasses(Kryo kryo) {
    UNSUPPORTED_TYPES.forEach(type -> kryo.addDefaultSerializer(type, JavaSerializer.class));
    kryo.register(JavaSerializedValue.class);
  }
}
