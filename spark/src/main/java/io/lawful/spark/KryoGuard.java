package io.lawful.spark;

import com.esotericsoftware.kryo.Kryo;
import com.esotericsoftware.kryo.KryoException;
import com.esotericsoftware.kryo.io.Output;
import io.vavr.collection.Iterator;
import java.io.OutputStream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;
import org.apache.spark.serializer.KryoSerializer;
import org.apache.spark.sql.Encoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders.StructEncoder;
import org.apache.spark.sql.catalyst.encoders.AgnosticEncoders.TransformingEncoder;
import org.apache.spark.sql.catalyst.encoders.KryoSerializationCodec$;
import org.checkerframework.checker.nullness.qual.Nullable;
import scala.jdk.javaapi.CollectionConverters;

/**
 * Rejects values that Kryo would corrupt without {@link LawfulKryo}. It finds them at any depth by
 * serializing each value and discarding the bytes.
 */
final class KryoGuard {
  // A Kryo is slow to create, and not thread-safe.
  @SuppressWarnings("nullness:type.argument") // withInitial never yields null.
  private static final ThreadLocal<KryoGuard> GUARDS = ThreadLocal.withInitial(KryoGuard::new);

  private final Kryo kryo = new KryoSerializer(new SparkConf(false)).newKryo();
  private final Output discarded = new Output(OutputStream.nullOutputStream());

  private static final class UnsupportedTypeException extends KryoException {
    UnsupportedTypeException(Class<?> type) {
      super(
          "Kryo cannot serialize rows that contain "
              + type.getName()
              + " correctly; add "
              + LawfulKryo.class.getName()
              + " to spark.kryo.registrator");
    }
  }

  private KryoGuard() {
    for (Class<?> unsupported : LawfulKryo.UNSUPPORTED_TYPES) {
      kryo.addDefaultSerializer(
          unsupported,
          (_, type) -> {
            throw new UnsupportedTypeException(type);
          });
    }
  }

  /** Returns whether Spark serializes the elements of RDDs with Kryo. */
  static boolean isKryoEnabled() {
    return SparkEnv.get().serializer() instanceof KryoSerializer;
  }

  /** Returns whether {@code encoder}, or that of one of its fields, is {@code Encoders.kryo}. */
  static boolean usesKryo(Encoder<?> encoder) {
    return switch (AgnosticEncoders.agnosticEncoderFor(encoder)) {
      case TransformingEncoder<?, ?> codec ->
          KryoSerializationCodec$.class.isInstance(codec.codecProvider());
      case StructEncoder<?> struct ->
          Iterator.ofAll(CollectionConverters.asJava(struct.fields()))
              .exists(field -> usesKryo(field.enc()));
      default -> false;
    };
  }

  /** Returns whether {@link LawfulKryo} is configured, which makes every value safe. */
  static boolean isRegistratorConfigured() {
    return SparkEnv.get()
        .conf()
        .get("spark.kryo.registrator", "")
        .contains(LawfulKryo.class.getName());
  }

  /**
   * Returns {@code value}.
   *
   * @throws IllegalStateException if it contains a record or a Vavr value
   */
  static <T extends @Nullable Object> T requireSafe(T value) {
    if (!isScalar(value)
        && !(value instanceof scala.Tuple2<?, ?> pair
            && isScalar(pair._1())
            && isScalar(pair._2()))) {
      GUARDS.get().check(value);
    }
    return value;
  }

  private static boolean isScalar(@Nullable Object value) {
    return value == null
        || value instanceof String
        || value instanceof Long
        || value instanceof Integer
        || value instanceof Double
        || value instanceof Boolean;
  }

  @SuppressWarnings("nullness:argument") // Kryo accepts null.
  private void check(@Nullable Object value) {
    try {
      kryo.writeClassAndObject(discarded, value);
    } catch (UnsupportedTypeException unsupported) {
      throw new IllegalStateException(unsupported.getMessage(), unsupported);
    } catch (RuntimeException _) {
      // Any other failure is not silent: Spark reports it if it serializes the value.
    }
  }
}
