package io.lawful.spark;

import com.esotericsoftware.kryo.Kryo;
import io.vavr.Lazy;
import io.vavr.control.Try;
import org.apache.avro.generic.GenericContainer;
import org.apache.avro.generic.GenericData;
import org.apache.avro.mapred.AvroKey;
import org.apache.avro.mapred.AvroValue;
import org.apache.avro.mapred.AvroWrapper;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.specific.SpecificRecord;
import org.apache.avro.util.Utf8;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.Writable;
import org.apache.hadoop.io.WritableUtils;
import org.apache.spark.SparkConf;
import org.apache.spark.serializer.KryoSerializer;
import org.apache.spark.sql.catalyst.InternalRow;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Copies the mutable objects that file readers overwrite with each record, since a table retains
 * its keys and values. Each task creates its own instance.
 */
final class RecordCopier {
  private static final ClassValue<Boolean> HAS_DEFAULT_CONSTRUCTOR =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          return Try.of(() -> type.getDeclaredConstructor()).isSuccess();
        }
      };

  private final Lazy<Configuration> configuration = Lazy.of(() -> new Configuration(false));
  private final Lazy<Kryo> kryo = Lazy.of(() -> new KryoSerializer(new SparkConf(false)).newKryo());

  /** Returns {@code record} with the reused objects in it, or in its pairs, replaced by copies. */
  @SuppressWarnings("unchecked") // A copy has the type of its original.
  <T extends @Nullable Object> T copyReused(T record) {
    return record == null ? record : (T) copyObject(record);
  }

  private Object copyObject(Object record) {
    return switch (record) {
      case String _, Number _ -> record;
      case scala.Tuple2<?, ?> pair ->
          new scala.Tuple2<>(copyReused(pair._1()), copyReused(pair._2()));
      case io.vavr.Tuple2<?, ?> pair -> pair.map(this::copyReused, this::copyReused);
      case Writable writable ->
          HAS_DEFAULT_CONSTRUCTOR.get(writable.getClass())
              ? WritableUtils.clone(writable, configuration.get())
              : kryo.get().copy(writable);
      case AvroKey<?> key -> new AvroKey<>(copyReused(key.datum()));
      case AvroValue<?> value -> new AvroValue<>(copyReused(value.datum()));
      case AvroWrapper<?> wrapper -> new AvroWrapper<>(copyReused(wrapper.datum()));
      case SpecificRecord datum ->
          SpecificData.getForClass(datum.getClass()).deepCopy(datum.getSchema(), datum);
      case GenericContainer datum -> GenericData.get().deepCopy(datum.getSchema(), datum);
      case Utf8 text -> new Utf8(text);
      case InternalRow row -> row.copy();
      default -> record;
    };
  }
}
